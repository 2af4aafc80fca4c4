#include "authoring/exchange/ImportJournal.h"

#include "core/Draft.h"
#include "core/Files.h"
#include "core/Hasher.h"

#include <fstream>

namespace lapidary {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view journalMark = "LAPIDARY IMPORT";

/// After its mark, a journal has a line for each file: the hash of its bytes, a space, and its path in the
/// game.
void takeBack(const fs::path& journal, const fs::path& game)
{
    std::ifstream lines(journal);
    std::string line(journalMark.size() + 1, '\0');
    if (!lines.read(line.data(), std::ssize(line)) || !line.starts_with(journalMark))
        return;
    FileChanges removals;
    bool isWhole = true;
    while (std::getline(lines, line)) {
        const std::size_t space = std::min(line.find(' '), line.size() - 1);
        const fs::path file = (game / pathFromText(line.substr(space + 1))).lexically_normal();
        const std::optional bytes = liesInside(file, game) ? bytesOnDisk(file) : std::nullopt;
        isWhole = isWhole && bytes;
        if (bytes && hashText(Hasher::of(*bytes)) == line.substr(0, space))
            removals[file] = std::nullopt;
    }
    if (!isWhole)
        static_cast<void>(applyChanges(removals));
}

} // namespace

void applyImport(const FileChanges& changes, const fs::path& game)
{
    const Draft journal(game / "", Draft::Kind::File);
    std::string lines = std::string(journalMark) + '\n';
    for (const auto& [path, bytes] : changes) {
        const std::optional before = bytesOnDisk(path);
        // A file that is changed may come to need the new ones, so those then stay.
        if (before && before != bytes) {
            lines.clear();
            break;
        }
        if (!before && bytes)
            lines += hashText(Hasher::of(*bytes)) + ' ' + relativeText(path, game) + '\n';
    }
    std::ofstream(journal.path()) << lines;
    static_cast<void>(applyChanges(changes));
}

void clearKilledImports(const fs::path& game)
{
    clearLeftovers(game, [&](const fs::path& draft) { takeBack(draft, game); });
    clearLeftoversUnder(game);
}

} // namespace lapidary
