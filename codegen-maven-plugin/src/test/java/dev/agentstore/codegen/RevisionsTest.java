package dev.agentstore.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.agentstore.codegen.fixture.Compiled;
import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.load.SchemaSource;
import dev.agentstore.codegen.model.Member;
import dev.agentstore.codegen.model.ObjectType;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.runtime.codec.JsonWriter;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.nio.file.Path;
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
    void exactlyOneRevisionLacksWhatWasRemoved() {
        ObjectType book = (ObjectType) library.at("v3").definitions().get("Book");

        assertThat(book.members())
                .filteredOn(Member::required)
                .extracting(Member::name)
                .containsExactly("id", "author", "due_at");
        assertThatCompiles(library.at("v3"));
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

    private static void assertThatCompiles(Protocol protocol) {
        assertThat(Compiled.of(protocol, "return null;").rewrite("Book", "{'id':'b','author':'Ann','due_at':1}"))
                .contains("'author':'Ann'");
    }

    private String write(Object book, String revision) {
        return JsonWriter.toText(code.codec("Book"), book, lend.revisions().dialect(revision), JsonWriter.Mode.PLAIN);
    }
}
