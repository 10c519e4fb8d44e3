package dev.agentstore.runtime.codec;

/** The protocol revision that a value is written for. */
public interface Dialect {

    /** Includes every revision. */
    Dialect NEWEST = new Dialect() {
        @Override
        public String revision() {
            return "the newest revision";
        }

        @Override
        public boolean includes(String revision) {
            return true;
        }
    };

    /** The revision's name, for messages. */
    String revision();

    /** Whether this is the given revision or a later one. */
    boolean includes(String revision);
}
