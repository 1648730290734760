<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="judge" tests="7" failures="3" errors="2" time="2.100">
  <testsuite name="&lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff\n]]&gt; 한" skipped="0" tests="1" failures="1" errors="0" time="0.000">
    <testcase classname="&lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff\n]]&gt; 한" name="&lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff\n]]&gt; 한" time="0.000">
      <failure type="WA" message="wrong answer: &lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff">wrong answer: &lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff
]]&gt; 한
  input
    1 │ &lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff
    2 │ ]]&gt; 한
  expected                   actual
    1 │ &lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff     1 │ &lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff
  &gt; 2 │ ]]&gt; 한               &gt; 2 │ ]]&gt; 한
  end of the conversation (&gt; solution, &lt; interactor)
      │ &lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff
      │ ]]&gt; 한
  stderr
      │ &lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff
      │ ]]&gt; 한
  rerun: &lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff
]]&gt; 한
</failure>
    </testcase>
  </testsuite>
  <testsuite name="solutions/sum.c" skipped="1" tests="4" failures="1" errors="1" time="2.100">
    <testcase classname="solutions/sum.c" name="small" time="0.000"/>
    <testcase classname="solutions/sum.c" name="large" time="2.100">
      <failure type="TLE" message="time limit exceeded: stopped after 2.1 s">time limit exceeded: stopped after 2.1 s
It had printed nothing.</failure>
    </testcase>
    <testcase classname="solutions/sum.c" name="odd" time="0.000">
      <error type="JE" message="judge error: the checker crashed">judge error: the checker crashed</error>
    </testcase>
    <testcase classname="solutions/sum.c" name="last" time="0.000">
      <skipped message="skipped"></skipped>
    </testcase>
  </testsuite>
  <testsuite name="solutions/sum.broken.c" skipped="0" tests="1" failures="1" errors="0" time="0.000">
    <testcase classname="solutions/sum.broken.c" name="(compile)" time="0.000">
      <failure type="CE" message="compile error: sum.broken.c:1:1: error: expected '&lt;'">compile error: sum.broken.c:1:1: error: expected '&lt;'</failure>
    </testcase>
  </testsuite>
  <testsuite name="judge" skipped="0" tests="1" failures="0" errors="1" time="0.000">
    <testcase classname="judge" name="(all)" time="0.000">
      <error type="JE" message="&lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff">&lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff
]]&gt; 한</error>
    </testcase>
    <system-err>&lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff
]]&gt; 한</system-err>
  </testsuite>
</testsuites>
