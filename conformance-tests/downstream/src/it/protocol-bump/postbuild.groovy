import dev.agentstore.testkit.fake.FakeAppServer

def manual = new GroovyClassLoader(getClass().classLoader).parseClass(new File(basedir, 'Manual.groovy'))
        .newInstance(docs: docs as File, project: basedir, mavenHome: mavenHome as File, repository: localRepositoryPath)

def log = new File(basedir, 'build.log').text
['AddedMethodTest', 'StoreConformanceTest'].each { test ->
    assert log =~ /Tests run: [1-9]\d*, Failures: 0, Errors: 0, Skipped: 0.* in $test/
}
assert !log.contains('SLF4J')
assert new File(basedir, 'target/surefire-reports/TEST-StoreConformanceTest.xml').text.count('<testcase ') > 2

def check = manual.blocks('conformance.md', 'Check a running server', 'sh').first()
FakeAppServer.start().withCloseable { server ->
    def report = manual.run(check.replaceFirst(/ws:[^"]+/, server.webSocketUrl().toString()))
    assert report.contains(server.revision())
    assert !report.contains('SLF4J')
    assert server.calls().count('skill/list') > 0
}
