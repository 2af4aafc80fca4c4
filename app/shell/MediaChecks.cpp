#include "shell/MediaChecks.h"

#include "authoring/document/FileChanges.h"
#include "content/Looks.h"
#include "content/MapChecks.h"
#include "content/MapLevel.h"
#include "content/Reading.h"
#include "core/Files.h"
#include "platform/Audio.h"
#include "platform/GameLocation.h"

#include <QImageReader>

namespace lapidary {

namespace {

void checkSounds(const Game& game, Faults& faults)
{
    Audio audio;
    for (const Asset& sound : game.sounds) {
        try {
            audio.check(sound);
        } catch (const Error& error) {
            faults.add(error);
        }
    }
}

/// Any picture under assets or screens may be named by a screen as it runs.
void checkPictures(const Game& game, std::set<std::string>& seen, Faults& faults)
{
    std::vector files = filesOfGame(fileInGame(game.folder, "assets"));
    std::ranges::move(filesOfGame(fileInGame(game.folder, "screens")), std::back_inserter(files));
    files.push_back(game.cover);
    for (const Diagnostic& fault : faults.list())
        seen.insert(fault.file);
    for (const std::filesystem::path& file : files) {
        const auto isNamed = [&](const Diagnostic& fault) {
            return fault.message.find(pathText(file)) != std::string::npos;
        };
        if (!isAmong(extensionOf(file), " .png .jpg .jpeg .gif .bmp ") || seen.contains(pathText(file)) ||
            !seen.insert(pathText(std::filesystem::absolute(file).lexically_normal())).second ||
            std::ranges::any_of(faults.list(), isNamed))
            continue;
        if (QImageReader reader(fromPath(file)); reader.read().isNull())
            faults.add(pathText(file), 1,
                       "cannot be shown: " + lowerCase(reader.errorString().toStdString()));
    }
}

} // namespace

void checkMedia(const Game& game, Faults& faults)
{
    std::set<std::string> seen;
    DiagnosticList damaged;
    for (const Level* level : game.levelsRead()) {
        if (level->map)
            checkMapImages(*level->map->map(), seen, damaged);
    }
    for (const Diagnostic& fault : damaged)
        faults.add(fault);
    checkPictures(game, seen, faults);
    checkSounds(game, faults);
}

} // namespace lapidary
