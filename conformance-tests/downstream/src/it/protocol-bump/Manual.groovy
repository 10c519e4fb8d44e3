import java.util.concurrent.TimeUnit

/** Reads code from the pages in docs/, and runs their commands as a user would type them. */
class Manual {
    File docs
    File project
    File mavenHome
    File repository

    /** The fenced blocks of one language under the heading that starts with the given words. */
    List<String> blocks(String page, String heading, String language) {
        def section = new File(docs, page).getText('UTF-8').normalize().split(/(?m)^## /).find { it.startsWith(heading) }
        assert section: "$page has no heading '$heading'"
        def found = (section =~ /(?ms)^(```|~~~)$language\n(.*?)^\1$/).collect { it[2] }
        assert found: "$page has no $language block under '$heading'"
        found
    }

    /** Runs a page's mvn command in the project's folder and returns its output. It must succeed. */
    String run(String command) {
        def words = command.findAll(/(?:"[^"]*"|[^\s"\\])+/)*.replace('"', '')
        assert words.head() == 'mvn'
        def launcher = new File(mavenHome, File.separator == '/' ? 'bin/mvn' : 'bin/mvn.cmd')
        def settings = new File(project.parentFile, 'interpolated-settings.xml')
        def log = new File(project, 'command.log')
        def builder = new ProcessBuilder([launcher.path, '-B', '-s', settings.path, '-Dmaven.repo.local=' + repository] + words.tail())
        builder.environment().JAVA_HOME = System.getProperty('java.home')
        def maven = builder.directory(project).redirectErrorStream(true).redirectOutput(log).start()
        try {
            assert maven.waitFor(10, TimeUnit.MINUTES) && maven.exitValue() == 0: log.text
        } finally {
            maven.destroy()
        }
        log.text
    }
}
