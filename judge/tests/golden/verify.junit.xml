<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="judge" tests="4" failures="3" errors="0" time="2.100">
  <testsuite name="&lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff\n]]&gt; 한" skipped="0" tests="1" failures="1" errors="0" time="0.000">
    <testcase classname="&lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff\n]]&gt; 한" name="data check 1" time="0.000">
      <failure type="data" message="&lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff">&lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff
]]&gt; 한</failure>
    </testcase>
  </testsuite>
  <testsuite name="&lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff\n]]&gt; 한" skipped="0" tests="1" failures="1" errors="0" time="0.000">
    <testcase classname="&lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff\n]]&gt; 한" name="gets &lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff\n]]&gt; 한" time="0.000">
      <failure type="WA" message="expected &lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff">expected &lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff
]]&gt; 한, but &lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff
]]&gt; 한
wrong answer: &lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff
]]&gt; 한</failure>
    </testcase>
  </testsuite>
  <testsuite name="solutions/sum.c" skipped="0" tests="1" failures="0" errors="0" time="2.100">
    <testcase classname="solutions/sum.c" name="gets TLE" time="2.100"/>
  </testsuite>
  <testsuite name="solutions/sum.broken.c" skipped="0" tests="1" failures="1" errors="0" time="0.000">
    <testcase classname="solutions/sum.broken.c" name="gets TLE" time="0.000">
      <failure type="CE" message="expected TLE, but it does not compile">expected TLE, but it does not compile
compile error: sum.broken.c:1:1: error: expected '&lt;'</failure>
    </testcase>
  </testsuite>
  <testsuite name="judge" skipped="0" tests="0" failures="0" errors="0" time="0.000">
    <system-err>&lt;b a=&quot;1&quot;&gt;&amp;\x1b\xff
]]&gt; 한</system-err>
  </testsuite>
</testsuites>
