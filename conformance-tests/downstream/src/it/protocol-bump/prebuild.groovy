import tools.jackson.databind.json.JsonMapper

def manual = new GroovyClassLoader(getClass().classLoader).parseClass(new File(basedir, 'Manual.groovy'))
        .newInstance(docs: docs as File, project: basedir, mavenHome: mavenHome as File, repository: localRepositoryPath)
def step = { number, language -> manual.blocks('protocol-bumps.md', "$number. ", language) }
def fill = { path, marker, text ->
    def file = new File(basedir, path)
    assert file.getText('UTF-8').contains(marker)
    file.write(file.getText('UTF-8').replace(marker, text), 'UTF-8')
}

manual.run(step(1, 'sh').first())

def json = new JsonMapper()
def schema = new File(basedir, 'src/main/protocol/app-server.openrpc.json')
def document = json.readTree(schema)
def (revision, method) = step(2, 'json')
document.get('x-revisions').add(json.readTree(revision))
document.get('methods').add(json.readTree(method))
json.writerWithDefaultPrettyPrinter().writeValue(schema, document)

def changes = manual.run(step(3, 'sh').first())
assert changes.contains('revision-added:fp-22') && changes.contains('method-added:skill/count')

fill('pom.xml', '<!-- FROM THE PAGE -->', step(4, 'xml').first())

// The page leaves its result in a variable, which the test wants to see.
def call = step(5, 'java').first().replaceFirst(/long count = .*;/, '$0 return count;')
fill('src/test/java/AddedMethodTest.java', '// FROM THE PAGE', call)

// Our own suite checks every method. One new and one old are enough to show that a user's package can be checked.
def checks = manual.blocks('conformance.md', 'Check your generated code', 'java').first()
fill('src/test/java/StoreConformanceTest.java', '// FROM THE PAGE',
        checks.replace('.tests()', '.only("skill/count", "skill/list").tests()'))
