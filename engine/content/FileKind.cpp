#include "content/FileKind.h"

#include "core/Text.h"

namespace lapidary {

std::span<const FileKind* const> fileKinds()
{
    static const std::vector kinds{
        &gameFile(),    &blocksFile(),  &itemsFile(),     &structureFile(),    &biomesFile(),
        &recipesFile(), &spawnsFile(),  &particlesFile(), &spritesFile(),      &patternsFile(),
        &prefabFile(),  &levelFile(),   &timelineFile(),  &achievementsFile(), &translationFile(),
        &themeFile(),   &importsFile(), &scenarioFile(),
    };
    return kinds;
}

const FileKind* fileKindNamed(std::string_view name)
{
    const auto found = std::ranges::find_if(fileKinds(), [name](const FileKind* kind) {
        return sameName(kind->folder.empty() ? kind->name : kind->folder, name);
    });
    return found == fileKinds().end() ? nullptr : *found;
}

void GameReading::readIfPresent(const FileKind& kind, const GameFolder::ReadObject& read) const
{
    if (files.has(kind.name + ".json"))
        files.readJson(kind, faults, read);
}

} // namespace lapidary
