#include "authoring/achievements/AchievementsEditState.h"

#include "authoring/exchange/AssetMaking.h"
#include "content/achievements/Achievements.h"
#include "core/Files.h"

namespace lapidary {

std::string textOfMember(const JsonValue& entry, std::string_view key)
{
    const JsonValue* value = childOf(entry, key);
    return value ? value->text : "";
}

void AchievementsEditState::follow()
{
    try {
        json.emplace(m_editor.text(), pathText(m_editor.path().filename()));
    } catch (const Error& error) {
        json.reset();
        fault = error.what();
        return;
    }
    if (chosen && *chosen >= entries().size())
        chosen = entries().empty() ? std::nullopt : std::optional(entries().size() - 1);
}

void AchievementsEditState::change(const std::string& name, const std::function<void(JsonText&)>& edit)
{
    JsonText text = json.value();
    edit(text);
    m_editor.setText(name, text.text());
}

std::span<const JsonValue> AchievementsEditState::entries() const
{
    const JsonValue* list = json ? json->find({"achievements"}) : nullptr;
    return list && list->kind == JsonValue::Kind::Array ? list->children : std::span<const JsonValue>();
}

std::string AchievementsEditState::idAt(std::optional<std::size_t> entry) const
{
    return entry && *entry < entries().size() ? lowerCase(textOfMember(entries()[*entry], "id")) : "";
}

std::vector<std::optional<std::size_t>> AchievementsEditState::parents() const
{
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t entry = 0; entry < entries().size(); ++entry)
        places.emplace(idAt(entry), entry);
    places.erase("");
    std::vector<std::optional<std::size_t>> found(entries().size());
    for (std::size_t entry = 0; entry < found.size(); ++entry) {
        const auto parent = places.find(lowerCase(textOfMember(entries()[entry], "parent")));
        std::optional<std::size_t> above =
            parent == places.end() ? std::nullopt : std::optional(parent->second);
        found[entry] = above;
        while (above && above != entry)
            above = found[*above];
        if (above)
            found[entry].reset();
    }
    return found;
}

void AchievementsEditState::setParent(JsonText& text, std::size_t entry,
                                      std::optional<std::size_t> parent) const
{
    const std::vector above = parents();
    for (auto ancestor = parent; ancestor; ancestor = above[*ancestor]) {
        if (ancestor == entry)
            throw Error("an achievement cannot lie under itself, or under one that lies under it");
    }
    if (parent)
        text.set(pathOf(entry) / "parent", jsonString(idAt(parent)));
    else if (text.find(pathOf(entry) / "parent"))
        text.remove(pathOf(entry) / "parent");
}

bool AchievementsEditState::setPicture(const std::filesystem::path& file)
{
    if (!json || !isBitmap(file))
        return false;
    textSetter("the picture", chosen ? pathOf(*chosen) / "icon"
                                     : JsonPath{"screen", "background"})(bringIn(context(), file, "picture"));
    picksIcon = false;
    return true;
}

std::string AchievementsEditState::textAt(const JsonPath& path) const
{
    const JsonValue* value = json->find(path);
    return value ? value->text : "";
}

SetText AchievementsEditState::textSetter(const std::string& label, const JsonPath& path)
{
    return [this, label, path](const std::string& given) {
        change("Set " + label, [&](JsonText& text) {
            if (!given.empty())
                text.set(path, jsonString(given));
            else if (text.find(path))
                text.remove(path);
        });
    };
}

std::string AchievementsEditState::pictureOf(const std::string& icon) const
{
    if (icon.empty())
        return {};
    return namesPicture(icon) ? "file:" + pathText(fileInGame(context().folder, icon)) : "item:" + icon;
}

} // namespace lapidary
