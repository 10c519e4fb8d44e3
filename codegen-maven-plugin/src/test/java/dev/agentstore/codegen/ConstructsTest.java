package dev.agentstore.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.codegen.fixture.Compiled;
import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.runtime.codec.Dialect;
import dev.agentstore.runtime.codec.JsonWriter;
import dev.agentstore.runtime.error.ProtocolException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each JSON Schema construct becomes, seen through the compiled code. */
class ConstructsTest {
    private Compiled code;

    @BeforeEach
    void compile(@TempDir Path dir) {
        String types = """
                'Base': {'required': ['id'], 'properties': {'id': {'type': 'string'}}},
                'Child': {'allOf': [{'$ref': '#Base'}, {'required': ['n'], 'properties': {'n': {'type': 'integer', 'format': 'int32'}}}]},
                'Old': {'deprecated': true, 'properties': {'gone': {'type': 'string', 'deprecated': true}}},
                'Holder': {'properties': {
                  'old': {'allOf': [{'$ref': '#Old'}], 'description': 'A wrapper is no new type.'},
                  'maybe': {'anyOf': [{'$ref': '#Base'}, {'type': 'null'}]},
                  'gaps': {'type': 'array', 'items': {'type': ['number', 'null']}},
                  'index': {'additionalProperties': {'type': 'array', 'items': {'$ref': '#Base'}}},
                  'inline': {'properties': {'deep': {'enum': ['x', 'y']}}},
                  'mixed': {'type': ['string', 'integer', 'boolean']},
                  'any': {}, 'nothing': {'type': 'null'}}},
                'Version': {'required': ['v', 'ok', 'at'], 'properties': {'v': {'const': 2}, 'ok': {'const': true}, 'at': {'type': ['string', 'null']}}},
                'Level': {'oneOf': [{'const': 'low', 'description': 'Little.'}, {'const': 'high'}]},
                'Circle': {'additionalProperties': false, 'properties': {'radius': {'type': 'number'}}},
                'Square': {'additionalProperties': false, 'properties': {'side': {'type': 'number'}}},
                'Figure': {'anyOf': [{'$ref': '#Circle'}, {'$ref': '#Square'}, {'type': 'array', 'items': {'$ref': '#Figure'}}]},
                'Event': {'required': ['seq'], 'properties': {'seq': {'type': 'integer'}, 'body': {}}, 'anyOf': [
                  {'required': ['type'], 'properties': {'type': {'enum': ['text']}, 'body': {'type': 'string'}}},
                  {'oneOf': [{'required': ['type'], 'properties': {'type': {'const': 'a.b'}}}]}]},
                'Token': {'type': 'string', 'x-sensitive': true},
                'Secret': {'oneOf': [{'$ref': '#Token'}, {'type': 'integer'}]},
                'Login': {'required': ['token'], 'properties': {
                  'user': {'type': 'string'}, 'token': {'$ref': '#Token'}, 'spare': {'type': 'array', 'items': {'$ref': '#Token'}},
                  'either': {'$ref': '#Secret'}}},
                'Vault': {'properties': {'userName': {}, 'username': {}}, 'additionalProperties': {'$ref': '#Token'}},
                'Key': {'x-sensitive': true, 'properties': {'id': {}}, 'oneOf': [{'required': ['t'], 'properties': {'t': {'const': 'a'}}}]},
                'Limits': {'minProperties': 1, 'properties': {
                  'word': {'type': 'string', 'minLength': 2, 'maxLength': 3, 'pattern': '^\\\\S+$'},
                  'count': {'type': 'integer', 'exclusiveMinimum': 0.5, 'maximum': 18446744073709551615, 'multipleOf': 2},
                  'ratio': {'allOf': [{'type': 'number', 'maximum': 5}, {'exclusiveMaximum': 1, 'maximum': 9}]},
                  'size': {'enum': [1, 2.0]}, 'page': {'type': 'integer', 'format': 'uint32'},
                  'octet': {'type': 'integer', 'format': 'uint8', 'minimum': 1, 'maximum': 1000},
                  'level': {'$ref': '#Level'},
                  'event': {'$ref': '#Event'},
                  'rows': {'uniqueItems': true, 'maxItems': 2, 'items': {'items': {'type': 'string', 'minLength': 1}, 'minItems': 1}}}}
                """;
        code = Compiled.of(Schemas.write(dir, Schemas.withTypes(types.replace("'#", "'#/components/schemas/"))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Child   | {'id':'a','n':1,'extra':[1,{}]}          | Child[id=a, n=1, unknownMembers={extra=[1,{}]}]
            Holder  | {'old':{'gone':'x'}}                     | old=Old[gone=x
            Holder  | {'maybe':null}                           | maybe=null
            Holder  | {}                                       | maybe=absent
            Holder  | {'gaps':[1.5,null]}                      | gaps=[1.5, null]
            Holder  | {'index':{'k':[{'id':'a'}]}}             | index={k=[Base[id=a
            Holder  | {'inline':{'deep':'x'}}                  | inline=HolderInline[deep=x
            Holder  | {'mixed':7}                              | mixed=OfLong[value=7]
            Holder  | {'nothing':null}                         | nothing=null
            Holder  | {'any':null}                             | any=null
            Version | {'v':2,'ok':true,'at':null}              | Version[at=null
            Level   | 'high'                                   | high
            Figure  | {'side':2.0}                             | OfSquare[
            Figure  | {'side':2.0,'colour':'red'}              | OfSquare[
            Figure  | [[{'radius':1.0}]]                       | OfList[value=[OfList[value=[OfCircle[
            Event   | {'seq':1,'body':'hi','type':'text'}      | Text[seq=1, body=hi
            Event   | {'seq':1,'type':'a.b'}                   | AB[seq=1
            Event   | {'seq':1,'type':'new','body':{'deep':1}} | Unknown[seq=1, type=new
            """)
    void readsIntoTheRightTypeAndWritesBackTheSame(String type, String json, String shown) {
        assertThat(code.read(type, json).toString()).contains(shown);
        assertThat(code.rewrite(type, json)).isEqualTo(json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Child   | {'n':1}                           | at /id: a required member is missing
            Child   | {'id':'a','n':2147483648}         | at /n: expected a 32-bit integer
            Holder  | {'index':{'k':[{'id':1}]}}        | at /index/k/0/id: expected a string
            Holder  | {'nothing':true}                  | at /nothing: expected null
            Holder  | {'mixed':[]}                      | at /mixed: the value has none of the types
            Version | {'v':3,'ok':true,'at':null}       | at /v: expected the constant 2
            Version | {'v':2,'at':null}                 | at /ok: a required member is missing
            Version | {'v':2,'ok':true}                 | at /at: a required member is missing
            Figure  | [{'side':'x','radius':'y'}]       | at /0: the value has none of the forms
            Event   | {'seq':1}                         | at /type: a required member is missing
            Event   | {'seq':1,'type':5}                | at /type: expected a string
            Event   | {'body':1,'type':'text','seq':1}  | at /body: expected a string
            """)
    void refusesAWrongValueWithItsPath(String type, String json, String message) {
        assertThatThrownBy(() -> code.read(type, json))
                .isInstanceOf(ProtocolException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                              | {'word':'ab'}                    | must have at least 1 member
            {'word':'a'}                    | {'word':'ab'}                    | at /word: must have at least 2 characters
            {'word':'abcd'}                 | {'word':'ab\\ud83d\\ude00'}      | at /word: must have at most 3 characters
            {'word':'ab\\n'}                | {'word':'ab$'}                   | at /word: must match
            {'word':'a\\u3000'}             | {'word':'a\\u4e2d'}              | at /word: must match
            {'count':0}                     | {'count':2}                      | at /count: must be more than 0.5
            {'count':3}                     | {'count':9223372036854775806}    | at /count: must be a multiple of 2
            {'ratio':1}                     | {'ratio':0.99}                   | at /ratio: must be less than 1
            {'page':4294967296}             | {'page':4294967295}              | at /page: must be at most 4294967295
            {'page':-1}                     | {'page':0}                       | at /page: must be at least 0
            {'octet':256}                   | {'octet':255}                    | at /octet: must be at most 255
            {'octet':0}                     | {'octet':1}                      | at /octet: must be at least 1
            {'size':3}                      | {'size':2}                       | at /size: must be one of 1, 2
            {'level':'mid'}                 | {'level':'low'}                  | at /level: must be one of low, high
            {'event':{'seq':1,'type':'x'}}  | {'event':{'seq':1,'type':'a.b'}} | at /event: must be a case that the schema lists
            {'rows':[['a'],['a']]}          | {'rows':[['a'],['b']]}           | at /rows: must not hold the same item twice
            {'rows':[['a'],[]]}             | {'rows':[]}                      | at /rows/1: must have at least 1 item
            {'rows':[['a','']]}             | {'rows':[['a','b']]}             | at /rows/0/1: must have at least 1 character
            """)
    void holdsARequestToItsConstraints(String refused, String allowed, String message) {
        assertThatThrownBy(() -> write("Limits", refused, JsonWriter.Mode.REQUEST))
                .hasMessageContaining(message);
        assertThat(code.codec("Limits").fromJson(write("Limits", allowed, JsonWriter.Mode.REQUEST)))
                .isEqualTo(code.read("Limits", allowed));
    }

    @Test
    void masksSecretsInTextAndLogsButNotOnTheWire() {
        String login = "{'user':'ann','token':'hush','spare':['hush'],'either':'hush'}";

        assertThat(code.read("Login", login).toString())
                .contains("user=ann", "token=***")
                .doesNotContain("hush");
        assertThat(write("Login", login, JsonWriter.Mode.MASKED))
                .contains("ann")
                .doesNotContain("hush");
        assertThat(write("Login", login, JsonWriter.Mode.REQUEST)).isEqualTo(Schemas.json(login));
    }

    @Test
    void masksUndeclaredMembersThatTheSchemaCallsSecrets() {
        String vault = "{'userName':1,'username':2,'pin':'hush'}";

        assertThat(code.read("Vault", vault).toString()).contains("pin").doesNotContain("hush");
        assertThat(code.rewrite("Vault", vault)).isEqualTo(vault);
    }

    @Test
    void masksTheUnknownCaseOfASecretUnionToo() {
        String key = "{'id':'hush','t':'new','pin':'hush'}";

        assertThat(code.read("Key", key).toString()).startsWith("Unknown[").doesNotContain("hush");
        assertThat(code.rewrite("Key", key)).isEqualTo(key);
    }

    @Test
    void anUnknownMemberCannotStandInForADeclaredOne() {
        Compiled library = Compiled.of(Schemas.read(Schemas.LIBRARY), """
                var twin = java.util.Map.of("kind", Codecs.JSON.fromJson("1"));
                return BookEvent.CODEC.toJson(new BookEvent.Lost("b", twin));
                """);

        assertThatThrownBy(library::run)
                .cause()
                .isInstanceOf(ProtocolException.class)
                .hasMessageContaining("kind");
    }

    @Test
    void marksWhatIsDeprecated() throws NoSuchMethodException {
        assertThat(code.type("Old")).hasAnnotation(Deprecated.class);
        assertThat(code.type("Old").getMethod("gone").isAnnotationPresent(Deprecated.class))
                .isTrue();
    }

    @Test
    void aRecordKeepsItsOwnCopyAndABuilderNamesWhatIsMissing() throws Exception {
        Compiled library = Compiled.of(Schemas.read(Schemas.LIBRARY), """
                var names = new java.util.ArrayList<>(java.util.List.of("Ann"));
                Book book = new Book("b", new Names.OfList(names), null);
                names.add("Bob");
                try {
                    return Book.builder().id("b").build();
                } catch (IllegalStateException e) {
                    return e.getMessage() + " " + Book.CODEC.toJson(book.toBuilder().dueAt(5L).build());
                }
                """);

        assertThat(library.run())
                .isEqualTo(Schemas.json("writer is required, and was not set {'id':'b','author':['Ann'],'due_at':5}"));
    }

    @Test
    void aDocumentWithNoneOfOurExtensionsGivesWorkingStubs() {
        Compiled shop = Compiled.of(Schemas.RESOURCES.resolve("foreign/pet-shop.json"));
        String pet = "{'id':1,'name':'Rex','owner':{'e-mail':'a@example.com'}}";

        assertThat(shop.rewrite("Pet", pet)).isEqualTo(pet);
        assertThat(shop.method("PetMethods", "GET").resultCodec().fromJson("null"))
                .isNull();
        assertThat(shop.source("stub/PetStub"))
                .contains("public @Nullable Pet get(long petId)", "public JsonNode newCall()");
        assertThat(shop.source("stub/ConnectionStub")).contains("public List<Pet> listPets()");
        assertThat(shop.source("AppServerProtocol")).doesNotContain("PROTOCOL");
    }

    private String write(String type, String json, JsonWriter.Mode mode) {
        return JsonWriter.toText(code.codec(type), code.read(type, json), Dialect.NEWEST, mode);
    }
}
