def (first, second) = new File(basedir, 'build.log').text.split('Scanning for projects').tail()

assert first.contains('MultiThreadedBuilder')
['AdviceTest', 'MainTest'].each { test ->
    assert first =~ /Tests run: 1, Failures: 0, Errors: 0, Skipped: 0.* in com.example.application.$test/
}
// No plugin that is unsafe in threads, no javac warning about generated code, no automatic module, no logging noise.
assert !first.contains('[WARNING]')
assert !first.contains('SLF4J')

def shipped = (new File(basedir, 'application/target/runtime-settings.txt').text =~ /(?m)([a-z-]+)-\d[^\\\/]*\.jar\s*$/)*.getAt(1)
assert shipped as Set == ['package-name-only', 'agent-store-client', 'agent-store-runtime', 'jspecify', 'okhttp-jvm', 'okio-jvm',
                          'kotlin-stdlib', 'annotations', 'jackson-annotations', 'jackson-core', 'jackson-databind'] as Set

def generated = { module, path -> new File(basedir, "$module/target/generated-sources/agent-store/$path") }
assert generated('package-name-only', 'com/example/store/model/StoreUpdateEntryParams.java').exists()
assert generated('one-revision', 'com/example/pinned/model/StoreInstallEntryParams.java').exists()
assert !generated('one-revision', 'com/example/pinned/model/StoreUpdateEntryParams.java').exists()

// The unchanged build compiled nothing, and left every file as old as the first build's test report.
assert first.contains('Compiling ')
assert !second.contains('Compiling ')
assert !second.contains('Download')
def firstBuildEnded = new File(basedir, 'application/target/surefire-reports').listFiles()*.lastModified().max()
def output = []
new File(basedir, 'package-name-only/target').eachFileRecurse { if (it.name ==~ /.*\.(java|class)/) output << it }
assert output.size() > 100
assert output.findAll { it.lastModified() > firstBuildEnded } == []
