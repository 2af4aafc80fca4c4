#include "authoring/document/Recovery.h"

#include "core/Files.h"
#include "core/Hasher.h"
#include "formats/Bytes.h"

namespace lapidary {

namespace {

constexpr std::string_view mark = "Lapidary recovery\n";
constexpr std::uint64_t version = 1;

std::string sized(const std::string& bytes)
{
    return littleEndianBytes(bytes.size(), 8) + bytes;
}

} // namespace

std::filesystem::path recoveryFileOf(const std::filesystem::path& folder,
                                     const std::filesystem::path& document)
{
    return folder / (hashText(Hasher::of(pathText(document))) + ".unsaved");
}

void writeRecovery(const std::filesystem::path& folder, const Unsaved& unsaved)
{
    std::string bytes = std::string(mark) + littleEndianBytes(version, 4) + sized(pathText(unsaved.document));
    for (const auto& [path, content] : unsaved.files)
        bytes += sized(pathText(path)) +
                 littleEndianBytes(unsaved.seen.contains(path) ? unsaved.seen.at(path) : 0, 8) +
                 sized(content);
    makeFolder(folder);
    writeFileAtomically(recoveryFileOf(folder, unsaved.document), bytes);
}

Unsaved readRecovery(const std::filesystem::path& file)
{
    const std::string name = pathText(file);
    const std::string bytes = readFile(file, 4 * maxEditedMiB);
    ByteReader in(bytes, name);
    if (in.take(mark.size()) != mark || in.littleEndian(4) != version)
        throw Error(name, "was not written by this version of Lapidary, and is left as it is");
    Unsaved unsaved{pathFromText(in.take(in.littleEndian(8))), {}};
    while (!in.isAtEnd()) {
        const std::filesystem::path path = pathFromText(in.take(in.littleEndian(8)));
        unsaved.seen[path] = in.littleEndian(8);
        unsaved.files[path] = in.take(in.littleEndian(8));
    }
    return unsaved;
}

} // namespace lapidary
