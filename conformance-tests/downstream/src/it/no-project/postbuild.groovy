def (refused, acknowledged) = new File(basedir, 'build.log').text.split('Scanning for projects').tail()

assert refused.contains('No POM')
assert refused =~ /\[ERROR].*member-renamed:ConnectorSummary.auth_mode/
assert acknowledged.contains('BUILD SUCCESS')
assert new File(basedir, 'target/agent-store-diff.json').text.contains('"member-renamed:ConnectorSummary.auth_mode"')
