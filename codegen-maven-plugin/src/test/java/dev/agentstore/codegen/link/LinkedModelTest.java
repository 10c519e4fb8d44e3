package dev.agentstore.codegen.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.model.EnumType;
import dev.agentstore.codegen.model.ErrorCode;
import dev.agentstore.codegen.model.Member;
import dev.agentstore.codegen.model.Method;
import dev.agentstore.codegen.model.ObjectType;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.TaggedUnion;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.model.UntaggedUnion;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the linker makes of a schema, before any Java is written. */
class LinkedModelTest {
    @TempDir
    Path dir;

    private Protocol link(String types) {
        return Schemas.read(Schemas.write(dir, Schemas.withTypes(types.replace("'#", "'#/components/schemas/"))));
    }

    private <D> D definition(Class<D> kind, String types) {
        return kind.cast(link(types).definitions().get("T"));
    }

    private Member member(String schema) {
        String others = "'Key': {'type': 'string', 'x-sensitive': true}, 'One': {'enum': ['only']}, ";
        return definition(ObjectType.class, others + "'T': {'required': ['m'], 'properties': {'m': " + schema + "}}")
                .members()
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type': 'number', 'allOf': [{'minimum': 1}, {'minimum': 2}, {'minimum': 0}]}  | {MINIMUM=2}
            {'type': 'number', 'allOf': [{'maximum': 1}, {'maximum': 0}, {'maximum': 2}]}  | {MAXIMUM=0}
            {'allOf': [{'pattern': 'a', 'minLength': 0}, {'pattern': 'a'}]}                | {MIN_LENGTH=0, PATTERN="a"}
            {'type': 'array', 'uniqueItems': false}                                        | {}
            {'type': 'integer', 'enum': [1, 'a', 2.5, 3]}                                  | {ALLOWED_VALUES=[1,3]}
            {'allOf': [{'enum': [1, 2, 3]}, {'enum': [2, 3, 4]}]}                          | {ALLOWED_VALUES=[2,3]}
            {'type': 'number', 'enum': [1, 'a', 2.5]}                                      | {ALLOWED_VALUES=[1,2.5]}
            """)
    void keepsTheConstraintsThatBind(String schema, String constraints) {
        assertThat(member(schema).type().constraints()).hasToString(constraints);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'enum': ['only']}                                                | Constant
            {'$ref': '#One'}                                                  | Named
            {'const': 18446744073709551615}                                   | Scalar
            {'enum': ['only', null]}                                          | OrNull
            {'oneOf': [{'type': ['string', 'integer', 'null']}, {'items': {}}]} | OrNull
            {'allOf': [{'type': ['string', 'null']}, {'type': 'string'}]}     | Scalar
            {'anyOf': [{'type': 'string'}, {'type': 'null'}]}                 | OrNull
            {'enum': [null]}                                                  | Any
            {'type': ['string', 'integer'], 'enum': [1, 2]}                   | Scalar
            {'additionalProperties': false}                                   | Named
            {'maxLength': 3}                                                  | Scalar
            {'type': 'object'}                                                | MapOf
            true                                                              | Any
            """)
    void choosesTheKindOfType(String schema, String kind) {
        assertThat(member(schema).type().getClass().getSimpleName()).isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'additionalProperties': {'$ref': '#Key'}}            | true
            {'items': {'additionalProperties': {'$ref': '#Key'}}} | true
            {'properties': {}, 'additionalProperties': {'$ref': '#Key'}} | true
            {'additionalProperties': {'type': 'string'}}          | false
            {'items': {'type': 'string'}}                         | false
            """)
    void aContainerOfSecretsIsASecret(String schema, boolean sensitive) {
        assertThat(member(schema).sensitive()).isEqualTo(sensitive);
    }

    @Test
    void passesOverOtherPeoplesExtensions() {
        assertThat(member("{'type': 'string', 'x-unit': 'ms', 'x-size': 4, 'x-spec': '2.1'}")
                        .type())
                .isEqualTo(new Type.Scalar(Type.Kind.STRING, null, Map.of()));
    }

    @Test
    void twoAlternativesOfOneTypeAreOneAndSecretIfEitherIs() {
        UntaggedUnion union = definition(UntaggedUnion.class, """
                'T': {'anyOf': [{'type': 'string'}, {'type': 'string', 'x-sensitive': true}, {'type': 'object'}, {}]}
                """);

        assertThat(union.alternatives())
                .map(UntaggedUnion.Alternative::javaName, UntaggedUnion.Alternative::sensitive)
                .containsExactly(tuple("OfString", true), tuple("OfMap", false), tuple("OfJson", false));
    }

    @Test
    void aUnionSharesOnlyTheMembersThatNoCaseChanges() {
        TaggedUnion union = definition(TaggedUnion.class, """
                'Cat': {'required': ['t'], 'properties': {'t': {'const': 'cat'}}},
                'T': {'properties': {'same': {}, 'narrowed': {}, 'needed': {}, 'renamed': {}}, 'oneOf': [
                  {'$ref': '#Cat'},
                  {'required': ['t', 'needed'], 'properties': {
                    't': {'const': 'dog'}, 'narrowed': {'type': 'string'}, 'renamed': {'x-java-name': 'other'}}}]}
                """);

        assertThat(union.shared()).map(Member::name).containsExactly("same");
        assertThat(union.cases()).map(option -> option.type().name()).containsExactly("Cat", "Dog");
    }

    @Test
    void aDeclaredRecordIsACaseAsItStands() {
        TaggedUnion union = definition(TaggedUnion.class, """
                'Cat': {'required': ['t'], 'properties': {'t': {'const': 'cat'}}},
                'T': {'oneOf': [{'$ref': '#Cat'}, {'required': ['t'], 'properties': {'t': {'const': 'dog'}}}]}
                """);

        assertThat(union.cases()).map(TaggedUnion.Case::nested).containsExactly(false, true);
    }

    @Test
    void aChoiceOfConstantsAndAnyStringIsAnOpenSet() {
        EnumType set = definition(EnumType.class, "'T': {'anyOf': [{'const': 'a'}, {'type': 'string'}]}");

        assertThat(set.closed()).isFalse();
        assertThat(set.values()).map(EnumType.Value::value).containsExactly("a");
        assertThat(definition(UntaggedUnion.class, "'T': {'anyOf': [{'minLength': 9}, {'maxLength': 1}]}")
                        .alternatives())
                .hasSize(2);
    }

    @Test
    void anInlineTypeTakesItsTitleOrAFreeName() {
        Protocol protocol = link("""
                'TA': {'properties': {}}, 'Alias': {'$ref': '#TA'},
                'T': {'properties': {'a': {'properties': {}}, 'b': {'title': 'Titled', 'properties': {}},
                                     'c': {'$ref': '#TA', 'type': ['object', 'null']}}}
                """);

        assertThat(protocol.definitions()).containsOnlyKeys("T", "TA", "TA2", "Titled");
    }

    @Test
    void aFileThatIsATypeIsNamedAfterItself() {
        Schemas.write(dir, "types/shelf.schema.json", Schemas.json("{'properties': {}}"));

        assertThat(definition(ObjectType.class, "'T': {'properties': {'m': {'$ref': 'types/shelf.schema.json'}}}")
                        .uses())
                .containsExactly(new Type.Named("Shelf"));
    }

    @Test
    void readsWhatTheDocumentSaysOfMethodsAndErrors() {
        Protocol protocol = Schemas.read(Schemas.write(dir, Schemas.document("""
                'x-errors': [{'code': 'busy', 'description': 'Busy.', 'httpStatus': [503, 429], 'retryable': [true, false]}],
                'methods': [{'name': 'config/get', 'x-host': true, 'x-unknown-params': 'skip', 'params': [],
                             'paramStructure': 'by-position', 'result': {'name': 'r', 'schema': {}}}]
                """)));

        assertThat(protocol.errors())
                .map(ErrorCode::httpStatus, ErrorCode::retryable)
                .containsExactly(tuple(List.of(503, 429), List.of(true, false)));
        assertThat(protocol.methods())
                .map(Method::client, Method::replay, Method::unknownParams)
                .containsExactly(tuple("host", Method.Replay.UNSAFE, "skip"));
    }

    @Test
    void aListOfTypesIsAUnionAndABranchKeepsItsNameAndDescription() {
        UntaggedUnion union = definition(UntaggedUnion.class, """
                'Cat': {'properties': {}},
                'T': {'oneOf': [{'type': ['string', 'integer']}, {'$ref': '#Cat', 'description': 'Purrs.'}]}
                """);

        assertThat(union.alternatives())
                .map(UntaggedUnion.Alternative::javaName, one -> one.traits().description())
                .containsExactly(tuple("OfString", ""), tuple("OfLong", ""), tuple("OfCat", "Purrs."));
    }

    @Test
    void aSetHoldsStringsOnly() {
        assertThat(definition(EnumType.class, "'T': {'x-known-values': ['a', 'b']}")
                        .values())
                .hasSize(2);
        assertThat(definition(EnumType.class, "'T': {'type': 'string', 'enum': ['a', 1]}")
                        .values())
                .hasSize(1);
        assertThat(definition(UntaggedUnion.class, "'T': {'oneOf': [{'const': 'a'}, {'type': 'integer'}]}")
                        .alternatives())
                .hasSize(2);
    }

    @Test
    void aMemberThatTwoPartsDeclareAlikeIsOneType() {
        Protocol protocol = link("""
                'A': {'properties': {'m': {'properties': {}}}},
                'T': {'allOf': [{'$ref': '#A'}, {'properties': {'m': {'properties': {}}}}]}
                """);

        assertThat(protocol.definitions()).containsOnlyKeys("A", "AM", "T");
    }

    @Test
    void aMemberRenamedTwiceKeepsItsFirstJavaName() {
        Protocol protocol = Schemas.read(Schemas.write(dir, Schemas.document("""
                'x-revisions': [{'id': '1', 'released': true}, {'id': '2', 'released': true}, {'id': '3', 'released': true}],
                'methods': [{'name': 'go', 'result': {'name': 'r', 'schema': {}}, 'params': [
                  {'name': 'first', 'x-until': '2', 'schema': {}},
                  {'name': 'second', 'x-since': '2', 'x-renamed-from': 'first', 'schema': {'x-until': '3'}},
                  {'name': 'third', 'x-since': '3', 'x-renamed-from': 'second', 'schema': {}}]}],
                'components': {'schemas': {'GoParams': {'properties': {}}}}
                """)));
        Method go = protocol.methods().get(0);

        assertThat(go.params().members()).map(Member::javaName).containsExactly("first", "first", "first");
        assertThat(go.client()).isEqualTo("connection");
        assertThat(go.params().name()).isEqualTo("GoParams2");
    }
}
