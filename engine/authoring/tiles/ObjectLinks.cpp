#include "authoring/tiles/ObjectLinks.h"

#include "authoring/document/Forms.h"
#include "content/CoreComponents.h"
#include "content/Game.h"
#include "content/MapObjects.h"
#include "core/Text.h"
#include "core/Unicode.h"
#include <algorithm>

namespace lapidary {
namespace {

constexpr auto noTarget = "(none)";

std::string titleOfObject(const MapObject& object)
{
    const std::string name =
        object.name().empty() ? object.property("prefab").value_or(object.kind()) : object.name();
    return name + (name.empty() ? "#" : " #") + std::to_string(object.id());
}

std::vector<const TiledNode*> referencesOf(const MapObject& object)
{
    const TiledNode* list = object.node->child("properties");
    std::vector all = list ? list->all("property") : std::vector<const TiledNode*>();
    std::erase_if(all, [](const TiledNode* property) { return property->get("type") != "object"; });
    return all;
}

} // namespace

std::vector<std::string> linksOf(const MapEditState& state, const MapLayer& layer, const MapObject& object)
{
    std::vector<std::string> names;
    for (const auto& entry : componentsOfObject(state.map(), layer, object, state.game())) {
        const ValueType& type = state.game().components[entry.first];
        const bool isOwn = entry.first >= engineComponentTypes().size();
        for (const ValueType& field : type.parts) {
            if (((isOwn || field.orText) && field.kind == ValueType::Kind::Entity) || field.orEntity ||
                (type.name == "mover" && field.name == "path"))
                names.push_back(type.name + '.' + field.name);
        }
    }
    for (const TiledNode* property : referencesOf(object)) {
        if (std::ranges::none_of(
                names, [&](const std::string& name) { return sameName(name, property->get("name")); }))
            names.push_back(property->get("name"));
    }
    return names;
}

void setLink(MapEditState& state, const NodePath& path, const std::string& property, int target)
{
    state.changerOf(path)("Link " + property, [&](TiledNode& own) {
        target == 0 ? own.removeProperty(property)
                    : own.setProperty(property, "object", std::to_string(target));
    });
}

void inspectLinks(MapEditState& state, Fields& form, const MapObject& object)
{
    const std::vector links = linksOf(state, *state.layer(), object);
    if (links.empty())
        return;
    std::map<int, std::string> titles{{0, noTarget}};
    for (const MapLayer& layer : state.map().layers()) {
        for (const MapObject& other : *layer.objects)
            titles.emplace(other.id(), titleOfObject(other));
    }
    std::vector<std::string> choices;
    std::ranges::transform(titles, std::back_inserter(choices),
                           [](const auto& entry) { return entry.second; });
    NodePath path = state.layer()->path;
    path.push_back(object.place);
    form.push_back(headingField("Links"));
    for (const std::string& name : links) {
        const TiledNode* property = object.node->property(name);
        const int target = property && property->get("type") == "object" ? property->integer("value") : 0;
        form.push_back(choiceField(
            name, titles.contains(target) ? titles.at(target) : "(gone)", choices,
            [&state, path, name](const std::string& title) {
                setLink(state, path, name,
                        static_cast<int>(parseNumber(title.substr(title.rfind('#') + 1)).value_or(0)));
            },
            "The object that it refers to."));
        form.back().resetIcon = "link";
        form.back().resetName = "Pick " + name + " on the map";
        form.back().reset = [&state, name] {
            state.takeTool(linkToolId);
            state.linkedProperty = name;
        };
    }
}

void drawLinks(const MapEditState& state, Overlay& overlay)
{
    std::map<int, Vec2> places;
    std::vector<std::pair<Vec2, int>> links;
    const PixelRect view{Vec2(0), state.size()};
    for (const MapLayer& layer : state.shown().layers()) {
        for (const MapObject& object :
             layer.visible ? std::span(*layer.objects) : std::span<const MapObject>()) {
            const Vec2 at = places[object.id()] = state.view.inView(object.foot(), state.view.shiftOf(layer));
            for (const TiledNode* property : referencesOf(object))
                links.emplace_back(at, property->integer("value"));
            if (const std::optional level =
                    view.overlaps({at, at + 1.0}) ? object.property("portal.level") : std::nullopt)
                overlay.label(at + Vec2(0, 18), "→ " + *level);
        }
    }
    for (const auto& [from, target] : links) {
        if (const auto to = places.find(target);
            to != places.end() &&
            view.overlaps({glm::min(from, to->second) - 1.0, glm::max(from, to->second) + 1.0}))
            overlay.arrow(from, to->second, Overlay::Tone::Path);
    }
}

} // namespace lapidary
