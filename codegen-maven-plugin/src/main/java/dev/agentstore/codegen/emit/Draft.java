package dev.agentstore.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.agentstore.codegen.model.Member;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A top-level type that is still to be built and printed.
 *
 * @param hiddenNames the simple names that mean an inherited nested type here
 * @param members the members that become variables in it
 */
record Draft(ClassName name, Supplier<TypeSpec.Builder> type, Set<String> hiddenNames, List<Member> members) {}
