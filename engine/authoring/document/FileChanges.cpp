#include "authoring/document/FileChanges.h"

#include "content/GameFolder.h"
#include "core/Files.h"
#include "core/Unicode.h"

namespace lapidary {

namespace {

namespace fs = std::filesystem;

void put(const fs::path& path, const std::optional<std::string>& bytes)
{
    std::error_code error;
    if (bytes) {
        makeFolder(fs::absolute(path).parent_path());
        return writeFileAtomically(path, *bytes);
    }
    if (fs::remove(path, error); error)
        throw Error(pathText(path), "cannot be deleted: " + error.message());
    fs::remove(path.parent_path(), error); // only if that has left it empty
}

} // namespace

std::optional<std::string> bytesOnDisk(const fs::path& path)
{
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) ? std::optional(readFile(path, maxEditedMiB)) : std::nullopt;
}

FileChanges applyChanges(const FileChanges& changes)
{
    FileChanges undoing;
    try {
        // Write all new files before deleting any.
        for (const bool writing : {true, false}) {
            for (const auto& [path, bytes] : changes) {
                if (bytes.has_value() != writing)
                    continue;
                std::optional before = bytesOnDisk(path);
                if (before != bytes)
                    put(path, bytes);
                undoing[path] = std::move(before);
            }
        }
    } catch (const Error& error) {
        DiagnosticList faults = error.diagnostics();
        for (const auto& [path, bytes] : undoing) {
            try {
                put(path, bytes);
            } catch (const Error& another) {
                faults.push_back(another.diagnostics().front());
            }
        }
        throw Error(faults);
    }
    return undoing;
}

std::string relativeText(const fs::path& path, const fs::path& folder)
{
    const std::u8string text = path.lexically_relative(folder).generic_u8string();
    return {text.begin(), text.end()};
}

bool liesInside(const fs::path& path, const fs::path& folder)
{
    const fs::path relative = path.lexically_relative(folder);
    return !relative.empty() && *relative.begin() != "..";
}

std::vector<fs::path> filesOfGame(const fs::path& folder)
{
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end;
         !error && entry != end && files.size() < GameFolder::maxFiles; entry.increment(error)) {
        std::error_code ignored;
        if (const std::string name = pathText(entry->path().filename());
            name.starts_with('.') || name == "__pycache__" || name.ends_with(".part"))
            entry.disable_recursion_pending();
        else if (entry->is_regular_file(ignored))
            files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

fs::path fileInGame(const fs::path& folder, const std::string& relative)
{
    try {
        return GameFolder(folder).find(relative);
    } catch (const Error&) {
        return folder / pathFromText(relative);
    }
}

TextFile::TextFile(fs::path path, std::string bytes)
    : m_path(std::move(path)), m_bytes(std::move(bytes)), m_text(decodeText(m_bytes, pathText(m_path)))
{
}

std::string TextFile::bytesOf(const std::string& text) const
{
    if (text == m_text)
        return m_bytes;
    const bool returns = m_bytes.find('\r') != std::string::npos;
    std::string bytes = m_bytes.starts_with("\xEF\xBB\xBF") ? "\xEF\xBB\xBF" : "";
    for (const char letter : text) {
        if (letter == '\n' && returns)
            bytes += '\r';
        bytes += letter;
    }
    return bytes;
}

std::string textInFolder(const Diagnostic& diagnostic, const std::filesystem::path& folder)
{
    const std::string prefix = pathText(folder / "");
    std::string text = diagnostic.text();
    for (std::size_t at = text.find(prefix); at != std::string::npos; at = text.find(prefix, at))
        text.erase(at, prefix.size());
    return text;
}

} // namespace lapidary
