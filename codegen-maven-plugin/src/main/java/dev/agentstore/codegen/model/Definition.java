package dev.agentstore.codegen.model;

import java.util.List;

/** A type that becomes a Java type of its own, whether the schema names it or writes it inline. */
public sealed interface Definition permits ObjectType, EnumType, TaggedUnion, UntaggedUnion {
    /** Returns the simple name of the Java type. */
    String name();

    /** Returns its place, description and revisions. */
    Traits traits();

    /** Returns the types that a value of this one holds directly. */
    List<Type> uses();
}
