#include "authoring/PrefabPalette.h"

#include "content/Game.h"
#include "content/Reflect.h"
#include "core/Text.h"

namespace lapidary {

std::string pictureOfPrefab(const Prefab& prefab, const Game& game)
{
    for (const auto& [component, field, kind] : {std::tuple("sprite", "look", "sprite:"),
                                                 {"model", "file", "model:"},
                                                 {"figure", "item", "item:"}}) {
        const auto look = prefab.components.find(game.components.require(component, "component"));
        if (look == prefab.components.end() || look->second[field].text().empty())
            continue;
        const Vec3 tint = component == std::string_view("model") ? vectorOf(look->second["tint"]) : Vec3(1);
        return kind + look->second[field].text() +
               (tint == Vec3(1)
                    ? ""
                    : '|' + numberText(tint.r) + '|' + numberText(tint.g) + '|' + numberText(tint.b));
    }
    return "icon:prefab";
}

Palette prefabPalette(const Game& game, std::string& chosen)
{
    Palette palette{.title = "Prefabs", .showsNames = true};
    std::vector<std::string> names;
    for (const Prefab& prefab : game.prefabs) {
        if (&prefab == &game.prefabs[game.player] || prefab.components.empty())
            continue;
        chosen = game.prefabs.find(chosen) ? chosen : prefab.name;
        names.push_back(prefab.name);
        palette.swatches.push_back({pictureOfPrefab(prefab, game), prefab.name, prefab.name == chosen});
    }
    palette.pick = [&chosen, names](int, int index) { chosen = names.at(index); };
    return palette;
}

} // namespace lapidary
