package dev.agentstore.codegen.problem;

/**
 * A place in a schema file.
 *
 * @param file the file, as it is shown to the user
 * @param line the line, counted from 1
 * @param pointer the JSON pointer; empty for the whole file
 */
public record Location(String file, int line, String pointer) {
    @Override
    public String toString() {
        return file + ":" + line + (pointer.isEmpty() ? "" : " at " + pointer);
    }
}
