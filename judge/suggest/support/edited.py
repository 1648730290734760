def judge_run_edited(source: bytes) -> None:
    """Runs the source with one edit, in the module that this text is part of.

    The last four arguments are the offsets of the edit, its text, and the CPU seconds that the run
    may take. It ends itself then, which spares a warm launcher. With empty offsets there is no
    edit, and the number of each line that runs goes to .judge-lines: on its first and 1000th run.
    """
    import os
    import signal
    import sys
    *sys.argv, start, end, text, seconds = sys.argv
    if start:
        source = source[:int(start)] + os.fsencode(text) + source[int(end):]
    code = compile(source, "<edited>", "exec", dont_inherit=True)
    runs = [0] * (len(source.splitlines()) + 2)

    def trace(frame, event, _):  # type: ignore[no-untyped-def]
        if frame.f_code.co_filename != "<edited>":
            return None
        line = frame.f_lineno or 0
        runs[line] += 1
        if runs[line] in (1, 1000):
            os.write(lines, b"%d\n" % line)
        return trace

    if not start:
        import threading
        lines = os.open(".judge-lines", os.O_WRONLY | os.O_CREAT, 0o600)
        threading.settrace(trace)
        sys.settrace(trace)
    sys.excepthook = lambda *_: None
    signal.setitimer(signal.ITIMER_PROF, float(seconds))
    exec(code, globals())
