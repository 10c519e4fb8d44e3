package dev.agentstore.codegen;

import dev.agentstore.codegen.emit.JavaEmitter;
import dev.agentstore.codegen.emit.SourceFile;
import dev.agentstore.codegen.load.SchemaFiles;
import dev.agentstore.codegen.load.SchemaSource;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.output.BuildRecord;
import dev.agentstore.codegen.output.OutputDirectory;
import dev.agentstore.codegen.problem.Problems;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * One run of the generator. Runs share no state, so any number can go on at once.
 *
 * @param revision the newest revision to generate; null for all
 * @param recordFile where the run notes what it read and wrote
 * @param generatorVersion changes whenever the generator's code does
 */
public record Generation(
        SchemaSource schema,
        String packageName,
        @Nullable String revision,
        Path outputDirectory,
        Path recordFile,
        String generatorVersion) {

    /** Checks the package name, which becomes both code and a path. */
    public Generation {
        boolean plain = packageName.chars().allMatch(c -> c > ' ' && c <= '~');
        if (!plain || !SourceVersion.isName(packageName) || (packageName + ".").startsWith("java.")) {
            throw new IllegalArgumentException("packageName \"" + packageName
                    + "\" must be a Java package name in ASCII, such as com.example.store.");
        }
    }

    /**
     * Brings the output directory up to date, and returns a sentence on what that took.
     *
     * @throws SchemaException if the schema has problems; no file has been changed then
     */
    public String run() throws IOException {
        String settings = String.join(
                "\n",
                generatorVersion,
                schema.displayName(schema.rootName()),
                packageName,
                String.valueOf(revision),
                outputDirectory.toAbsolutePath().toString());
        BuildRecord last = BuildRecord.read(recordFile);
        if (last.isCurrent(settings, schema, outputDirectory)) {
            return "The generated sources are up to date.";
        }
        Problems problems = new Problems();
        SchemaFiles files = SchemaFiles.load(schema, problems);
        Protocol protocol = SchemaReader.read(files, problems).upTo(revision);
        List<SourceFile> sources = JavaEmitter.emit(protocol, packageName);
        OutputDirectory.Changes changes = new OutputDirectory(outputDirectory).update(sources, last.outputs());
        List<String> paths = sources.stream().map(SourceFile::path).toList();
        BuildRecord.of(settings, files.contents(), outputDirectory, paths).write(recordFile);
        return "Generated " + protocol.methods().size() + " methods in " + paths.size() + " files: " + changes.written()
                + " written, " + changes.deleted() + " deleted.";
    }
}
