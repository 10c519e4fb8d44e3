package dev.agentstore.codegen.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.emit.JavaEmitter;
import dev.agentstore.codegen.emit.SourceFile;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The code generated from the unedited schema, compiled, with a program that uses all of it. */
final class OldClient implements AutoCloseable {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    /** Shared by all compilations, so that the class path is indexed once. */
    private final StandardJavaFileManager fileManager =
            JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8);

    private final URLClassLoader loader;
    private final Map<String, Codec<?>> resultCodecs = new HashMap<>();
    private final Path program;

    OldClient(Protocol protocol, Path directory) throws IOException, ReflectiveOperationException {
        Path sources = directory.resolve("sources");
        Path classes = directory.resolve("classes");
        List<Path> files = generate(protocol, sources);
        assertThat(javac(sources, classes, files)).isEmpty();
        loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader());

        List<Class<?>> types = new ArrayList<>();
        for (Path file : files) {
            String name =
                    sources.relativize(file).toString().replace(".java", "").replaceAll("[/\\\\]", ".");
            if (!name.endsWith("package-info")) {
                types.addAll(List.of(loader.loadClass(name).getNestMembers()));
            }
        }
        types.removeIf(type -> !Modifier.isPublic(type.getModifiers()));
        for (Class<?> type : types) {
            for (Field field : type.getFields()) {
                if (field.get(null) instanceof MethodDescriptor<?, ?> method) {
                    resultCodecs.put(method.name(), method.resultCodec());
                }
            }
        }
        program = Files.writeString(directory.resolve("Program.java"), UserProgram.using(types));
    }

    Codec<?> resultCodec(String method) {
        return resultCodecs.get(method);
    }

    /** Returns what javac says about the old program beside newly generated code; nothing if it compiles. */
    String compileProgramAgainst(Protocol protocol, Path directory) throws IOException {
        Path sources = directory.resolve("sources");
        generate(protocol, sources);
        return javac(sources, directory.resolve("classes"), List.of(program));
    }

    private static List<Path> generate(Protocol protocol, Path sources) throws IOException {
        List<Path> files = new ArrayList<>();
        for (SourceFile source : JavaEmitter.emit(protocol, "things")) {
            Path file = sources.resolve(source.path());
            Files.createDirectories(file.getParent());
            files.add(Files.writeString(file, source.text()));
        }
        return files;
    }

    private String javac(Path sources, Path classes, List<Path> files) throws IOException {
        fileManager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(sources));
        fileManager.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(classes)));
        StringWriter output = new StringWriter();
        List<String> options = List.of("-proc:none", "-implicit:none");
        boolean compiled = JAVAC.getTask(
                        output, fileManager, null, options, null, fileManager.getJavaFileObjectsFromPaths(files))
                .call();
        return compiled ? "" : "javac failed: " + output;
    }

    @Override
    public void close() throws IOException {
        loader.close();
        fileManager.close();
    }
}
