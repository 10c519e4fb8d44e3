package dev.agentstore.testkit.conformance;

import dev.agentstore.testkit.schema.Member;
import dev.agentstore.testkit.schema.Part;
import dev.agentstore.testkit.schema.Shape;
import dev.agentstore.testkit.schema.ValueSchema;
import java.util.List;

/** Says which pieces of a value {@code x-sensitive} hides, whether it stands on a member, a type, items or values. */
final class Secrets {
    private Secrets() {}

    static boolean hide(Part part) {
        Part parent = part.parent();
        Member member = part.member();
        if (parent != null && hide(parent)) {
            return true;
        }
        if (parent != null && member != null && (member.sensitive() || isMarked(shapeOf(parent)))) {
            return true;
        }
        // Only a record or a union's case can mask what it holds.
        return (member != null || part.schema().cases().size() > 1) && holdsSecrets(shapeOf(part));
    }

    private static boolean holdsSecrets(Shape shape) {
        if (isMarked(shape)) {
            return true;
        }
        return shape.type() == Shape.Type.ARRAY
                ? areSecrets(shape.items())
                : shape.members().isEmpty()
                        && shape.mapValues().filter(Secrets::areSecrets).isPresent();
    }

    private static boolean areSecrets(ValueSchema elements) {
        List<Shape> cases = elements.cases();
        return cases.size() == 1 && holdsSecrets(cases.get(0));
    }

    private static boolean isMarked(Shape shape) {
        return shape.keyword("x-sensitive").asBoolean(false);
    }

    private static Shape shapeOf(Part part) {
        return part.schema().shapeOf(part.value()).orElseThrow();
    }
}
