package dev.agentstore.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.agentstore.codegen.diff.Change;
import dev.agentstore.codegen.diff.ProtocolDiff;
import dev.agentstore.codegen.emit.JavaEmitter;
import dev.agentstore.codegen.fixture.Compiled;
import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.load.SchemaSource;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.runtime.codec.JsonWriter;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RevisionsTest {
    private final Protocol library = Schemas.read(Schemas.LIBRARY);
    private final Compiled code = Compiled.of(library, "return null;");
    private final MethodDescriptor<Object, Object> lend = code.method("BooksMethods", "LEND");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'book_id':'b'}                   | v1 | v2 | book/lend needs revision v2 or later
            {'book_id':'b','days':7}          | v2 | v3 | at /days: needs revision v3 or later
            {'book_id':'b','format':'e-book'} | v2 | v3 | at /format: needs revision v3 or later
            """)
    void whatAServerLacksIsRefusedBeforeSending(String json, String tooOld, String first, String message) {
        Object params = code.read("BookLendParams", json);

        ProtocolException refusal =
                catchThrowableOfType(ProtocolException.class, () -> lend.encodeParams(params, tooOld));
        assertThat(refusal.kind()).isEqualTo(ProtocolException.Kind.UNSUPPORTED_BY_REVISION);
        assertThat(refusal).hasMessageContaining(message);
        assertThat(lend.encodeParams(params, first)).isEqualTo(Schemas.json(json));
    }

    @Test
    void aRenamedMemberIsOneComponentThatReadsEitherKeyAndWritesTheRevisionsOwn() {
        Object old = code.read("Book", "{'id':'b','writer':'Ann','due_at':null}");

        assertThat(code.read("Book", "{'id':'b','author':'Ann','due_at':null}")).isEqualTo(old);
        assertThat(old.toString()).contains("writer=");
        assertThat(write(old, "v2")).isEqualTo(Schemas.json("{'id':'b','writer':'Ann','due_at':null}"));
        assertThat(write(old, "v3")).isEqualTo(Schemas.json("{'id':'b','author':'Ann','due_at':null}"));
        assertThatThrownBy(() -> code.read("Book", "{'id':'b','due_at':null}")).hasMessageContaining("/author");
    }

    @Test
    void anEarlierRevisionGeneratesOnlyWhatItHad() {
        Protocol second = library.upTo("v2");
        Compiled own = Compiled.of(second, "return null;");

        assertThat(second.revisionIds()).containsExactly("v1", "v2");
        assertThat(own.source("model/Book")).doesNotContain("author", "v3");
        assertThat(own.source("model/BookLendParams")).doesNotContain("days");
        assertThat(own.source("model/Format")).doesNotContain("E_BOOK");
        assertThat(own.source("model/BookEvent")).doesNotContain("Lost");
        assertThat(library.upTo("v1").definitions()).containsOnlyKeys("Book", "Names");
    }

    @Test
    void anEarlierRevisionIsTheSchemaAsItStoodThen(@TempDir Path dir) {
        Protocol then = withFuture(dir, "", "", "");
        Protocol now = withFuture(dir, ", {'id': 'b'}", "'x-until': 'b', ", ", {'x-since': 'b', 'type': 'boolean'}");

        assertThat(JavaEmitter.emit(now.upTo("a"), "p")).isEqualTo(JavaEmitter.emit(then, "p"));
    }

    @Test
    void aMemberIsPlainlyRequiredWhileEveryRevisionHasIt(@TempDir Path dir) {
        Protocol whole = Schemas.read(Schemas.write(dir, Schemas.document("""
                'x-revisions': [{'id': 'a'}, {'id': 'b'}, {'id': 'c'}],
                'methods': [],
                'components': {'schemas': {'Box': {'properties': {
                  'lid': {'x-until': 'c', 'x-required': true, 'type': 'string'},
                  'lock': {'x-since': 'b', 'x-required': true, 'type': 'string'},
                  'label': {'type': 'string'}}}}}
                """)));

        assertThat(Compiled.of(whole.upTo("b"), "return null;").source("model/Box"))
                .contains("Box(String lid, @Nullable String lock, @Nullable String label");
    }

    @Test
    void aTypeThatNoMethodEverUsedStaysWithAllThatItHolds(@TempDir Path dir) {
        Protocol whole = Schemas.read(Schemas.write(dir, Schemas.document("""
                'x-revisions': [{'id': 'a'}, {'id': 'b'}],
                'methods': [{'name': 'go', 'x-since': 'b', 'params': [], 'result': {'name': 'r', 'schema': {
                  'properties': {'held': {'$ref': '#/components/schemas/Held'}}}}}],
                'components': {'schemas': {
                  'Spare': {'properties': {'held': {'$ref': '#/components/schemas/Held'}}}, 'Held': {'properties': {}}}}
                """)));

        assertThat(whole.upTo("a").definitions()).containsOnlyKeys("Spare", "Held");
    }

    @Test
    void whatEndsAtARevisionIsAChangeFromTheOneBefore(@TempDir Path dir) {
        Protocol now = withFuture(dir, ", {'id': 'b'}", "'x-until': 'b', ", ", {'x-since': 'b', 'type': 'boolean'}");

        assertThat(ProtocolDiff.between(now.upTo("a"), now.upTo("b")))
                .extracting(Change::id)
                .containsExactlyInAnyOrder(
                        "revision-added:b",
                        "method-removed:old",
                        "notification-removed:tick",
                        "error-removed:late",
                        "value-removed:Colour.red",
                        "case-removed:Shape.dot",
                        "alternative-removed:Either.OfString",
                        "alternative-added:Either.OfBoolean",
                        "optional-member-removed:Box.lid");
    }

    /** A schema with one element of each kind that can end. */
    private static Protocol withFuture(Path dir, String revision, String until, String alternative) {
        return Schemas.read(Schemas.write(dir, Schemas.document("""
                'x-revisions': [{'id': 'a'}%1$s],
                'x-notifications': [{%2$s'name': 'tick', 'params': {}}],
                'x-errors': [{%2$s'code': 'late'}],
                'methods': [{%2$s'name': 'old', 'params': [], 'result': {'name': 'r', 'schema': {}}}],
                'components': {'schemas': {
                  'Colour': {%2$s'enum': ['red', 'blue'], 'x-values': {'red': {%2$s'description': 'Warm.'}}},
                  'Shape': {%2$s'oneOf': [{%2$s'required': ['t'], 'properties': {'t': {'const': 'dot'}}}]},
                  'Either': {%2$s'oneOf': [{%2$s'type': 'string'}, {'type': 'integer'}%3$s]},
                  'Box': {'properties': {'lid': {%2$s'properties': {}}}}}}
                """.formatted(revision, until, alternative))));
    }

    @Test
    void theGuidesRevisionHasItsMethodsAndRoutes() {
        Protocol guide = SchemaReader.read(SchemaSource.bundled()).upTo("2026-09-18");

        assertThat(guide.methods())
                .hasSize(68)
                .filteredOn(method -> method.route() != null)
                .hasSize(46);
    }

    @Test
    void anUnknownRevisionIsRefusedWithTheKnownOnes() {
        assertThatThrownBy(() -> library.upTo("V2")).hasMessageContainingAll("Did you mean \"v2\"?", "v1, v2, v3");
    }

    @Test
    void aMemberCanBeRequiredFromOneRevisionOn(@TempDir Path dir) {
        Compiled own = Compiled.of(Schemas.write(dir, Schemas.document("""
                'x-revisions': [{'id': 'a'}, {'id': 'b'}],
                'methods': [{'name': 'go', 'result': {'name': 'r', 'schema': {}}, 'params': [
                  {'name': 'old', 'x-until': 'b', 'schema': {'type': 'string'}},
                  {'name': 'new', 'x-since': 'b', 'x-required': true, 'schema': {'type': 'string'}}]}]
                """)));
        MethodDescriptor<Object, Object> go = own.method("ConnectionMethods", "GO");

        assertThat(go.encodeParams(own.read("GoParams", "{}"), "a")).isEqualTo("{}");
        assertThatThrownBy(() -> go.encodeParams(own.read("GoParams", "{}"), "b"))
                .hasMessageContaining("/new: is required by b");
        assertThatThrownBy(() -> go.encodeParams(own.read("GoParams", "{'old':'x'}"), "b"))
                .hasMessageContaining("/old: was removed in revision b");
    }

    @Test
    void nullIsSentOnlyToTheRevisionsThatHaveTheMember(@TempDir Path dir) {
        Compiled own = Compiled.of(Schemas.write(dir, Schemas.document("""
                'x-revisions': [{'id': 'a'}, {'id': 'b'}, {'id': 'c'}],
                'methods': [{'name': 'go', 'result': {'name': 'r', 'schema': {}}, 'params': [
                  {'name': 'always', 'x-since': 'b', 'x-until': 'c', 'x-required': true, 'schema': {'type': ['string', 'null']}},
                  {'name': 'maybe', 'x-since': 'b', 'schema': {'type': ['string', 'null']}}]}]
                """)));
        MethodDescriptor<Object, Object> go = own.method("ConnectionMethods", "GO");

        assertThat(Stream.of("a", "b", "c").map(revision -> go.encodeParams(own.read("GoParams", "{}"), revision)))
                .containsExactly("{}", "{\"always\":null}", "{}");
        assertThatThrownBy(() -> go.encodeParams(own.read("GoParams", "{'maybe':null}"), "a"))
                .hasMessageContaining("/maybe: needs revision b");
    }

    private String write(Object book, String revision) {
        return JsonWriter.toText(code.codec("Book"), book, lend.revisions().dialect(revision), JsonWriter.Mode.PLAIN);
    }
}
