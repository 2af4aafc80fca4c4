#include "shipping/PackList.h"

#include "authoring/document/FileChanges.h"
#include "core/Files.h"
#include "core/Unicode.h"
#include "shipping/IgnoreRules.h"
#include "shipping/UsedFiles.h"

#include <set>

namespace lapidary {
namespace {

namespace fs = std::filesystem;

struct PackWalk {
    /// Within a folder that a pattern has brought back, all but hidden files ship.
    void visit(const fs::path& folder, bool isBroughtBack)
    {
        for (const fs::path& path : std::set<fs::path>(fs::directory_iterator(folder), {})) {
            const std::string name = relativeText(path, game);
            const bool isFolder = fs::is_directory(path);
            const bool isHidden = pathText(path.filename()).starts_with('.');
            const std::optional ignores = rules.ignores(QString::fromStdString(name), isFolder);
            const bool isWanted = ignores ? !*ignores : isBroughtBack && !isHidden;
            const std::size_t shipped = list.shipped.size();
            const std::size_t leftOut = list.leftOut.size();
            if (isFolder && !ignores.value_or(isHidden) && !fs::is_symlink(path))
                visit(path, isWanted);
            else if (fs::is_regular_file(path) && !ignores.value_or(false) &&
                     (isWanted || used.contains(path)))
                list.shipped.push_back(path.lexically_relative(game));
            if (ignores.value_or(false) && isUsed(path))
                list.usedButIgnored.insert(name);
            if (list.shipped.size() > shipped || isHidden || (isFolder && fs::is_empty(path)))
                continue;
            list.leftOut.resize(leftOut);
            list.leftOut.push_back(isFolder ? name + '/' : name);
        }
    }

    /// Whether the game uses a file, or any in a folder.
    [[nodiscard]] bool isUsed(const fs::path& path) const
    {
        const auto first = used.lower_bound(path);
        return first != used.end() && liesInside(*first, path);
    }

    fs::path game;
    IgnoreRules rules;
    std::set<fs::path> used;
    PackList list = {};
};

} // namespace

PackList packListOf(const fs::path& game)
{
    const fs::path file = game / ".packignore";
    const std::vector used = filesUsedBy(game);
    PackWalk walk{
        game,
        IgnoreRules(QString::fromStdString(decodeText(bytesOnDisk(file).value_or(""), pathText(file)))),
        {used.begin(), used.end()}};
    walk.visit(game, false);
    return std::move(walk.list);
}

} // namespace lapidary
