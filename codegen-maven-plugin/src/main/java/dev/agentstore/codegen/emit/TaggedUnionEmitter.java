package dev.agentstore.codegen.emit;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.SEALED;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.agentstore.codegen.model.Member;
import dev.agentstore.codegen.model.ObjectType;
import dev.agentstore.codegen.model.TaggedUnion;
import dev.agentstore.codegen.model.Traits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Emits a sealed interface with a record for each case, and one for the cases that are still to come. */
final class TaggedUnionEmitter {
    private final Target target;
    private final TaggedUnion union;
    private final Target.Direction direction;
    private final ClassName name;
    private final ClassName unknown;

    TaggedUnionEmitter(Target target, TaggedUnion union) {
        this.target = target;
        this.union = union;
        this.direction = target.direction(union.name());
        this.name = target.model(union.name());
        this.unknown = name.nestedClass("Unknown");
    }

    /** Returns the accessors that a union declares for its cases. */
    static Set<String> accessors(TaggedUnion union) {
        return commonMembers(union).stream().map(Member::javaName).collect(Collectors.toSet());
    }

    TypeSpec.Builder emit() {
        Javadoc doc = Javadoc.of(union.traits(), "One of several cases.")
                .paragraph("{@link #" + union.tag().javaName() + "()} names the case. One that the schema does not list"
                        + " is an {@link Unknown}.");
        TypeSpec.Builder type = Specs.document(TypeSpec.interfaceBuilder(name), doc, union.traits())
                .addModifiers(PUBLIC, SEALED);
        for (Component component : Component.of(commonMembers(union))) {
            type.addMethod(MethodSpec.methodBuilder(component.name())
                    .addJavadoc(Javadoc.of(component.description()).build())
                    .addModifiers(PUBLIC, ABSTRACT)
                    .returns(component.javaType(target))
                    .build());
        }
        List<ClassName> cases = new ArrayList<>();
        for (TaggedUnion.Case option : union.cases()) {
            cases.add(className(option));
            if (option.nested()) {
                String summary = "The case " + Javadoc.code(option.tagValue()) + ".";
                Traits traits = option.type().traits();
                type.addType(
                        nested(className(option), option.type(), summary, Rules.gate(traits.since(), traits.until())));
            }
        }
        cases.add(unknown);
        if (!union.cases().stream().allMatch(TaggedUnion.Case::nested)) {
            type.addPermittedSubclasses(cases);
        }
        return type.addType(unknownCase()).addField(Specs.interfaceCodec(name, read(), Specs.writeByCase(name, cases)));
    }

    private static List<Member> commonMembers(TaggedUnion union) {
        return Stream.concat(union.shared().stream(), Stream.of(union.tag())).toList();
    }

    private ClassName className(TaggedUnion.Case option) {
        return option.nested()
                ? name.nestedClass(option.type().name())
                : target.model(option.type().name());
    }

    private TypeSpec unknownCase() {
        Traits traits = Traits.at(union.traits().location());
        CodeBlock gate = union.open()
                ? CodeBlock.of("")
                : CodeBlock.of("out.require(false, $S);\n", "must be a case that the schema lists");
        return nested(
                unknown,
                new ObjectType(unknown.simpleName(), commonMembers(union), false, Map.of(), traits),
                "A case that the schema does not list. It keeps every member, and is written back as it came.",
                gate);
    }

    private TypeSpec nested(ClassName caseName, ObjectType type, String summary, CodeBlock gate) {
        return new RecordEmitter(target, RecordPlan.of(caseName, type, direction, accessors(union)))
                .emit(summary, gate)
                .addModifiers(STATIC)
                .addSuperinterface(name)
                .build();
    }

    private MethodSpec read() {
        MethodSpec.Builder read = Specs.readMethod(name, "in")
                .addCode("return switch (in.peekTag($S)) {\n$>", union.tag().name());
        union.cases()
                .forEach(option ->
                        read.addCode("case $S -> $T.CODEC.read(in);\n", option.tagValue(), className(option)));
        return read.addCode("default -> in.unlisted($T.CODEC.read(in));\n$<};\n", unknown)
                .build();
    }
}
