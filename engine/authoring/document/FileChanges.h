#pragma once

#include "content/Game.h"
#include "core/Diagnostic.h"

namespace lapidary {

/// The new contents of some files. A file without bytes is to be deleted.
using FileChanges = std::map<std::filesystem::path, std::optional<std::string>>;

/// The hashes of some files' bytes, with 0 for a file that does not exist.
using FileHashes = std::map<std::filesystem::path, std::uint64_t>;

inline constexpr std::size_t maxEditedMiB = 256;

/// Nothing if there is no such file. Throws Error if it cannot be read.
std::optional<std::string> bytesOnDisk(const std::filesystem::path& path);

/// Makes all the changes, or else none and throws Error. Returns those that would take them back.
FileChanges applyChanges(const FileChanges& changes);

/// A path from a folder, with forward slashes.
std::string relativeText(const std::filesystem::path& path, const std::filesystem::path& folder);
bool liesInside(const std::filesystem::path& path, const std::filesystem::path& folder);

/// The files of a game, in order and without the hidden ones.
std::vector<std::filesystem::path> filesOfGame(const std::filesystem::path& folder);

/// The path of a file of a game as it is spelt on the disk, or as given if it is not there.
std::filesystem::path fileInGame(const std::filesystem::path& folder, const std::string& relative);

/// A text file, which is written back with the line endings and the byte order mark that it came with.
class TextFile {
public:
    /// Throws Error if it is not text.
    TextFile(std::filesystem::path path, std::string bytes);

    const std::filesystem::path& path() const { return m_path; }
    /// The text as it was read, in UTF-8 with `\n`.
    const std::string& text() const { return m_text; }
    /// Encodes a text as the file was encoded. The unchanged text gives exactly the original bytes.
    std::string bytesOf(const std::string& text) const;

private:
    std::filesystem::path m_path;
    std::string m_bytes;
    std::string m_text;
};

/// A diagnostic's text, with the paths in it given from a folder.
[[nodiscard]] std::string textInFolder(const Diagnostic& diagnostic, const std::filesystem::path& folder);

} // namespace lapidary
