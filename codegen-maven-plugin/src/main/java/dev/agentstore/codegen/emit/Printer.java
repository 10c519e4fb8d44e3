package dev.agentstore.codegen.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.agentstore.codegen.model.Member;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.problem.Problems;
import dev.agentstore.codegen.problem.SchemaException;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Prints types so that every name in them means what it should, whatever names the schema brings. */
final class Printer {
    /** The types of {@code java.lang} that generated code names. A definition of the same name would hide one. */
    private static final Set<String> JAVA_LANG = Set.of(
            "Boolean",
            "Deprecated",
            "Double",
            "IllegalStateException",
            "Integer",
            "Long",
            "Object",
            "Override",
            "String",
            "SuppressWarnings");

    private final boolean hidesJavaLang;
    private final boolean hasDeprecatedTypes;

    Printer(Protocol protocol) {
        this.hidesJavaLang =
                !Collections.disjoint(JAVA_LANG, protocol.definitions().keySet());
        this.hasDeprecatedTypes = protocol.definitions().values().stream()
                .anyMatch(type -> type.traits().deprecated());
    }

    /** Returns a file for each draft, or throws a {@link SchemaException} with every name that cannot be used. */
    List<SourceFile> print(List<Draft> drafts) {
        List<SourceFile> files = drafts.parallelStream().map(this::print).toList();
        Problems problems = new Problems();
        for (int i = 0; i < files.size(); i++) {
            findHiddenPackages(drafts.get(i), files.get(i).text(), problems);
        }
        problems.throwIfAny();
        return files;
    }

    private SourceFile print(Draft draft) {
        TypeSpec.Builder builder =
                draft.type().get().alwaysQualify(draft.hiddenNames().toArray(String[]::new));
        if (hasDeprecatedTypes) {
            builder.addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                    .addMember("value", "$S", "deprecation")
                    .build());
        }
        // In an expression, a constant such as URL would hide a type of that name.
        builder.build().fieldSpecs().forEach(field -> builder.alwaysQualify(field.name()));
        String packageName = draft.name().packageName();
        JavaFile file = JavaFile.builder(packageName, builder.build())
                .indent("    ")
                .skipJavaLangImports(!hidesJavaLang)
                .build();
        return SourceFile.of(packageName, draft.name().simpleName(), file.toString());
    }

    /** Where two types share a name, one goes by its full name, and Java takes a variable for the start of that. */
    private static void findHiddenPackages(Draft draft, String code, Problems problems) {
        for (String packageName : List.of(Api.CODEC.packageName(), draft.name().packageName())) {
            String start = packageName.substring(0, packageName.indexOf('.') + 1);
            for (Member member : draft.members()) {
                if (start.equals(member.javaName() + ".")
                        && code.indexOf(packageName + ".", code.indexOf("/**")) >= 0) {
                    problems.add(
                            member.traits().location(),
                            "The Java name " + member.javaName() + " would hide the package " + packageName
                                    + ". Choose another with \"x-java-name\".");
                }
            }
        }
    }
}
