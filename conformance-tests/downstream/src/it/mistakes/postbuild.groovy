def log = new File(basedir, 'build.log').text

['generate', 'diff', 'docs', 'copy-schema'].each { goal -> assert log.contains("agent-store:$goal") }

def needs = "Generated code needs agent-store-runtime $version, the plugin's own version, but this project"
assert log.contains("on project no-runtime: $needs does not have it")
assert log.contains("on project other-version: $needs has version 0.0.1")
assert log.contains('<artifactId>agent-store-runtime</artifactId>')

assert log =~ /api.json:5 at .methods.0.x-slwo: .*Did you mean "x-slow"/

assert log =~ /skipped .* SUCCESS/
assert !new File(basedir, 'skipped/target/generated-sources').exists()
