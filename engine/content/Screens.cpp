#include "content/Screens.h"

namespace lapidary {

std::string plainScreenName(std::string_view name)
{
    std::string letters = foldCase(name);
    std::erase_if(letters, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    return letters;
}

std::span<const std::string> shellScreenPaths()
{
    static const std::vector ofShell =
        splitWords("Hud/Hud Hud/Inventory Hud/TouchControls Menus/Launcher Menus/Title Menus/Worlds "
                   "Menus/Loading Menus/Pause Menus/Settings Menus/GameOver Menus/Problem Viewport/Timeline "
                   "Viewport/Dialogue "
                   "Achievements/Achievements Achievements/AchievementDetail Achievements/AchievementOverlay "
                   "Designer/Gallery");
    return ofShell;
}

std::variant<const Asset*, std::string> requireScreen(std::string_view name, const Game* game)
{
    const std::string wanted = plainScreenName(name);
    std::vector<std::string> names;
    for (std::size_t index = 0; game && index < game->screens.size(); ++index) {
        if (plainScreenName(names.emplace_back(game->screens[index].name)) == wanted)
            return &game->screens[index];
    }
    for (const std::string& path : shellScreenPaths()) {
        if (plainScreenName(names.emplace_back(path.substr(path.find('/') + 1))) == wanted)
            return path;
    }
    throw Error(noSuch("screen", name, names));
}

} // namespace lapidary
