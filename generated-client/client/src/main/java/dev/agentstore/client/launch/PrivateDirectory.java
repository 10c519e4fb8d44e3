package dev.agentstore.client.launch;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.List;

/** A temporary directory that only its owner can enter. */
final class PrivateDirectory {
    /** Windows keeps a dead process's files locked for a moment, and virus scanners for longer. */
    private static final Duration UNLOCK_TIME = Duration.ofSeconds(3);

    private final Path path;

    private PrivateDirectory(Path path) {
        this.path = path;
    }

    static PrivateDirectory create() throws IOException {
        // Mode 700 on Unix. On Windows it inherits from the temp folder, which services share.
        PrivateDirectory directory =
                new PrivateDirectory(Files.createTempDirectory("agent-store-").toAbsolutePath());
        AclFileAttributeView acl = Files.getFileAttributeView(directory.path, AclFileAttributeView.class);
        try {
            if (acl != null) {
                acl.setAcl(List.of(AclEntry.newBuilder()
                        .setType(AclEntryType.ALLOW)
                        .setPrincipal(acl.getOwner())
                        .setPermissions(AclEntryPermission.values())
                        .setFlags(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT)
                        .build()));
            }
        } catch (IOException e) {
            directory.delete();
            throw e;
        }
        return directory;
    }

    Path path() {
        return path;
    }

    void delete() {
        Polling.until(UNLOCK_TIME, this::tryDelete);
        try {
            deleteTree(path);
        } catch (IOException e) {
            System.getLogger(PrivateDirectory.class.getName()).log(Level.WARNING, "Could not remove " + path, e);
        }
    }

    private boolean tryDelete() {
        try {
            deleteTree(path);
            return true;
        } catch (IOException stillLocked) {
            return false;
        }
    }

    /** Links and Windows junctions are removed, never followed: they may lead to the user's own files. */
    private static void deleteTree(Path path) throws IOException {
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (NoSuchFileException gone) {
            return;
        }
        if (attributes.isDirectory() && !attributes.isOther()) {
            deleteChildren(path);
        }
        try {
            Files.deleteIfExists(path);
        } catch (AccessDeniedException readOnly) {
            // Windows refuses to delete read-only files, such as those of a market's git checkout.
            if (!attributes.isRegularFile() || !path.toFile().setWritable(true)) {
                throw readOnly;
            }
            Files.deleteIfExists(path);
        }
    }

    /** Goes on past a failure, so that one locked file does not keep the copy of the user's keys on the disk. */
    private static void deleteChildren(Path directory) throws IOException {
        directory.toFile().setWritable(true);
        IOException failure = null;
        try (DirectoryStream<Path> children = Files.newDirectoryStream(directory)) {
            for (Path child : children) {
                try {
                    deleteTree(child);
                } catch (IOException e) {
                    failure = e;
                }
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        if (failure != null) {
            throw failure;
        }
    }
}
