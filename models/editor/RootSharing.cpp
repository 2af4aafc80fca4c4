#include "editor/RootSharing.h"

namespace lapidary {
namespace {

void shareWith(Document& document, TiledRoots roots)
{
    const TiledRoots own = document.editor().revision()->tiledRoots(true);
    std::erase_if(roots, [&](const auto& root) {
        return !own.contains(root.first) || own.at(root.first) == root.second;
    });
    if (roots.empty())
        return;
    document.editor().share(roots);
    document.published = document.editor().revision()->tiledRoots(true);
}

} // namespace

void publishRoots(Document& from, std::span<Document* const> all)
{
    TiledRoots changed = from.editor().revision()->tiledRoots(true);
    const TiledRoots before = std::exchange(from.published, changed);
    const TiledRoots edited = from.editor().revision()->tiledRoots(false);
    // A file that it has only just begun to use is as the disk has it, which the others may be ahead of.
    std::erase_if(changed, [&](const auto& root) {
        return before.contains(root.first) ? before.at(root.first) == root.second
                                           : !edited.contains(root.first);
    });
    for (Document* other : all) {
        if (other != &from)
            shareWith(*other, changed);
    }
}

void takeInRoots(Document& fresh, std::span<Document* const> all)
{
    TiledRoots changed;
    for (Document* other : all) {
        if (other != &fresh && other->isModified())
            changed.merge(other->editor().revision()->tiledRoots(false));
    }
    shareWith(fresh, changed);
}

NodeRef changedRootOf(const std::filesystem::path& file, std::span<Document* const> all)
{
    for (Document* document : all) {
        if (const TiledRoots roots =
                document->isModified() ? document->editor().revision()->tiledRoots(false) : TiledRoots();
            roots.contains(file))
            return roots.at(file);
    }
    return nullptr;
}

} // namespace lapidary
