package dev.agentstore.suite.conformance;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The generated package, loaded afresh, with the classes of one edited source file in place of the real ones. */
final class Mutant extends ClassLoader {
    static final String PACKAGE = "dev.agentstore.protocol";

    private static final Path SOURCES = Path.of("../../generated-client/client/target/generated-sources/agent-store")
            .resolve(PACKAGE.replace('.', '/'));

    private final Path classes;

    private Mutant(Path classes) {
        super(Mutant.class.getClassLoader());
        this.classes = classes;
    }

    static String source(String type) throws IOException {
        return Files.readString(SOURCES.resolve(type + ".java"));
    }

    static Mutant compile(String type, String source, Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve(Path.of(type + ".java").getFileName()), source);
        Javac.compile(List.of(file), folder);
        return new Mutant(folder);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith(PACKAGE + ".")) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String resource = name.replace('.', '/') + ".class";
        Path edited = classes.resolve(resource);
        try (InputStream in = Files.exists(edited) ? Files.newInputStream(edited) : getResourceAsStream(resource)) {
            if (in == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
