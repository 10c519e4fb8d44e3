package dev.agentstore.codegen.diff;

import static dev.agentstore.codegen.diff.Rule.ALTERNATIVE_ADDED;
import static dev.agentstore.codegen.diff.Rule.ALTERNATIVE_REMOVED;
import static dev.agentstore.codegen.diff.Rule.ATTRIBUTE_CHANGED;
import static dev.agentstore.codegen.diff.Rule.CASE_ADDED;
import static dev.agentstore.codegen.diff.Rule.CASE_REMOVED;
import static dev.agentstore.codegen.diff.Rule.CONSTRAINT_LOOSENED;
import static dev.agentstore.codegen.diff.Rule.CONSTRAINT_TIGHTENED;
import static dev.agentstore.codegen.diff.Rule.ERROR_ADDED;
import static dev.agentstore.codegen.diff.Rule.ERROR_REMOVED;
import static dev.agentstore.codegen.diff.Rule.JAVA_NAME_CHANGED;
import static dev.agentstore.codegen.diff.Rule.JAVA_SIGNATURE_CHANGED;
import static dev.agentstore.codegen.diff.Rule.MEMBER_MADE_OPTIONAL;
import static dev.agentstore.codegen.diff.Rule.MEMBER_MADE_REQUIRED;
import static dev.agentstore.codegen.diff.Rule.MEMBER_RENAMED;
import static dev.agentstore.codegen.diff.Rule.METHOD_ADDED;
import static dev.agentstore.codegen.diff.Rule.METHOD_REMOVED;
import static dev.agentstore.codegen.diff.Rule.NOTIFICATION_ADDED;
import static dev.agentstore.codegen.diff.Rule.NULL_ALLOWED;
import static dev.agentstore.codegen.diff.Rule.NULL_FORBIDDEN;
import static dev.agentstore.codegen.diff.Rule.OPTIONAL_MEMBER_ADDED;
import static dev.agentstore.codegen.diff.Rule.OPTIONAL_MEMBER_REMOVED;
import static dev.agentstore.codegen.diff.Rule.REQUIRED_MEMBER_ADDED;
import static dev.agentstore.codegen.diff.Rule.REQUIRED_MEMBER_REMOVED;
import static dev.agentstore.codegen.diff.Rule.TYPE_CHANGED;
import static dev.agentstore.codegen.diff.Rule.TYPE_NARROWED;
import static dev.agentstore.codegen.diff.Rule.TYPE_WIDENED;
import static dev.agentstore.codegen.diff.Rule.VALUE_ADDED;
import static dev.agentstore.codegen.diff.Rule.VALUE_REMOVED;

import java.util.List;
import java.util.stream.Stream;

/** Edits whose verdicts are not written down here: javac and generated values give them. */
final class Edits {
    private static final String BUMP = "/x-revisions/- = {'id': 'r2'}";

    private static final List<Edit> OF_TYPES = List.of(
            new Edit(OPTIONAL_MEMBER_ADDED, "@/properties/age = {'type': 'integer'}"),
            new Edit(REQUIRED_MEMBER_ADDED, "@/properties/age = {'type': 'integer'}", "@/required/- = 'age'"),
            new Edit(
                    REQUIRED_MEMBER_ADDED,
                    BUMP,
                    "@/properties/age = {'type': 'integer', 'x-since': 'r2', 'x-required': true}"),
            new Edit(OPTIONAL_MEMBER_REMOVED, "@/properties/label"),
            new Edit(OPTIONAL_MEMBER_REMOVED, BUMP, "@/properties/label/x-until = 'r2'"),
            new Edit(REQUIRED_MEMBER_REMOVED, "@/properties/id", "@/required/0"),
            new Edit(
                    MEMBER_RENAMED,
                    BUMP,
                    "@/required/0",
                    "@/properties/id = {'type': 'string', 'x-until': 'r2', 'x-required': true}",
                    "@/properties/key = {'type': 'string', 'x-since': 'r2', 'x-required': true, 'x-renamed-from': 'id'}"),
            new Edit(MEMBER_MADE_REQUIRED, "@/required/- = 'label'"),
            new Edit(MEMBER_MADE_REQUIRED, "@/required/- = 'size'"),
            new Edit(MEMBER_MADE_OPTIONAL, "@/required/0"),
            new Edit(MEMBER_MADE_OPTIONAL, "@/required/1"),
            new Edit(NULL_ALLOWED, "@/properties/id/type = ['string', 'null']"),
            new Edit(NULL_ALLOWED, "@/properties/label/type = ['string', 'null']"),
            new Edit(NULL_ALLOWED, "@/properties/tags/items/type = ['string', 'null']"),
            new Edit(NULL_FORBIDDEN, "@/properties/note/type = 'string'"),
            new Edit(NULL_FORBIDDEN, "@/properties/reset/type = 'string'"),
            new Edit(TYPE_WIDENED, "@/properties/count/format = 'int64'"),
            new Edit(TYPE_WIDENED, "@/properties/id = {}"),
            new Edit(TYPE_NARROWED, "@/properties/scores/additionalProperties/type = 'integer'"),
            new Edit(TYPE_NARROWED, "@/properties/extra = {'type': 'string'}"),
            new Edit(TYPE_NARROWED, "@/properties/id = {'$ref': '#@Colour'}"),
            new Edit(TYPE_NARROWED, "@/properties/either = {'type': 'string'}"),
            new Edit(TYPE_CHANGED, "@/properties/tags/items/type = 'boolean'"),
            new Edit(TYPE_CHANGED, "@Shape/oneOf/1/properties/length/type = 'string'"),
            new Edit(CONSTRAINT_LOOSENED, "@/properties/colour = {'type': 'string'}"),
            new Edit(CONSTRAINT_LOOSENED, "@/properties/label/minLength = 1", "@/properties/size/maximum"),
            new Edit(CONSTRAINT_TIGHTENED, "@/properties/size/maximum = 10"),
            new Edit(CONSTRAINT_TIGHTENED, "@/properties/tags/minItems = 1"),
            new Edit(VALUE_ADDED, "@Colour/enum/- = 'blue'"),
            new Edit(VALUE_REMOVED, "@Colour/enum/1"),
            new Edit(
                    CASE_ADDED,
                    "@Shape/oneOf/- = {'title': 'Box', 'type': 'object', 'required': ['kind'],"
                            + " 'properties': {'kind': {'const': 'box'}}}"),
            new Edit(ALTERNATIVE_ADDED, "@Either/oneOf/- = {'title': 'Amount', 'type': 'number'}"),
            new Edit(CASE_REMOVED, "@Shape/oneOf/2"),
            new Edit(ALTERNATIVE_REMOVED, "@Either/oneOf/1"),
            new Edit(JAVA_NAME_CHANGED, "@/properties/label/x-java-name = 'caption'"),
            new Edit(JAVA_NAME_CHANGED, "@Colour/x-values = {'red': {'x-java-name': 'CRIMSON'}}"),
            new Edit(JAVA_NAME_CHANGED, "@Shape/oneOf/0/title = 'Point'"),
            new Edit(JAVA_NAME_CHANGED, "@Either/oneOf/1/title = 'Switch'"),
            new Edit(ATTRIBUTE_CHANGED, "@/additionalProperties = false"),
            new Edit(
                    JAVA_SIGNATURE_CHANGED,
                    "@Piece = {'type': 'object', 'required': ['name'],"
                            + " 'properties': {'name': {'type': 'string'}, 'next': {'$ref': '#@Piece'}}}",
                    "@/properties/part/$ref = '#@Piece'"),
            new Edit(
                    REQUIRED_MEMBER_REMOVED,
                    "@Piece = {'type': 'object', 'properties': {'next': {'$ref': '#@Piece'}}}",
                    "@/properties/part/$ref = '#@Piece'"),
            new Edit(ATTRIBUTE_CHANGED, "@/properties/id/x-sensitive = true", "@/properties/label/deprecated = true"));

    private static final List<Edit> OF_METHODS = List.of(
            new Edit(
                    METHOD_ADDED,
                    "/methods/- = {'name': 'shelf/list', 'params': [], 'result': {'name': 'r', 'schema': {}}}"),
            new Edit(METHOD_REMOVED, "/methods/1"),
            new Edit(METHOD_REMOVED, BUMP, "/methods/1/x-until = 'r2'"),
            new Edit(JAVA_NAME_CHANGED, "/methods/1/x-client = 'shelves'"),
            new Edit(OPTIONAL_MEMBER_ADDED, "/methods/1/params/- = {'name': 'limit', 'schema': {'type': 'integer'}}"),
            new Edit(OPTIONAL_MEMBER_ADDED, "/methods/2/params/- = {'name': 'limit', 'schema': {'type': 'integer'}}"),
            new Edit(
                    REQUIRED_MEMBER_ADDED,
                    "/methods/2/params/- = {'name': 'why', 'required': true, 'schema': {'type': 'string'}}"),
            new Edit(MEMBER_MADE_OPTIONAL, "/methods/1/params/0/required = false"),
            new Edit(
                    JAVA_SIGNATURE_CHANGED,
                    "/methods/1/params/0",
                    "/methods/1/params/- = {'name': 'shelf', 'required': true, 'schema': {'type': 'string'}}"),
            new Edit(TYPE_WIDENED, "/methods/1/result/schema/format = 'int64'"),
            new Edit(NULL_ALLOWED, "/methods/2/result/schema/type = ['boolean', 'null']"),
            new Edit(NOTIFICATION_ADDED, "/x-notifications/- = {'name': 'thing/lost', 'params': {'type': 'object'}}"),
            new Edit(ERROR_ADDED, "/x-errors/- = {'code': 'late'}"),
            new Edit(ERROR_REMOVED, "/x-errors/0"));

    private Edits() {}

    /** Each edit of a type is made once in a request and once in a reply. */
    static Stream<Edit> all() {
        return Stream.concat(
                OF_TYPES.stream().flatMap(edit -> Stream.of(edit.on("In"), edit.on("Out"))), OF_METHODS.stream());
    }
}
