#pragma once

#include "authoring/document/Forms.h"
#include "authoring/tiles/TilesetEdits.h"
#include "authoring/tilesets/SheetEditTool.h"
#include "core/Error.h"
#include "core/Text.h"

namespace lapidary {

/// Paints one property, such as `solid`, over tiles.
class PropertyPaintTool final : public SheetEditTool {
public:
    static constexpr ToolInfo info{
        "tools.paintProperty", "Paint a property", "P", "paint",
        "Drag over tiles to give them the property. A drag from one that has it takes it away."};

    explicit PropertyPaintTool(TilesetEditState& shared) : SheetEditTool(shared, "Paint a property") {}

    void describe(Panels& panels) override
    {
        std::vector<std::string> names;
        for (const auto& entry : types())
            names.push_back(entry.first);
        panels.options.push_back(choiceField(
            "Property", m_name, names,
            [this](const std::string& name) {
                m_name = name;
                m_value = type() == "bool" ? "true" : (type() == "string" ? name : "1");
            },
            "To paint one of your own, first add it to a tile in the inspector."));
        if (type() != "bool") {
            panels.options.push_back(textField("Value", m_value, [this](const std::string& text) {
                if (isAmong(type(), " int float ") && !parseNumber(text))
                    throw Error(m_name + " takes a number, not " + inQuotes(text));
                m_value = text;
            }));
        }
    }

    void draw(Overlay& overlay) override
    {
        const bool isFlag = type() == "bool";
        state.forEachInView([&](TilePos cell, int id) {
            const std::string value = valueOf(id);
            if (value.empty() || value == "false")
                return;
            const PixelRect tile = state.areaOf(cell);
            const std::vector corners =
                cornersOfRect({tile.low + tile.size() / 8.0, tile.high - tile.size() / 8.0});
            overlay.rimmed({corners, Overlay::Tone::Collision, true, 0.3F});
            isFlag ? overlay.rimmed({{corners[3], corners[1]}, Overlay::Tone::Cursor, false})
                   : overlay.label((tile.low + tile.high) / 2.0, std::string(cutText(value, 12)));
        });
    }

private:
    /// The properties that can be painted, with their types. The class counts among them.
    [[nodiscard]] std::map<std::string, std::string> types() const
    {
        std::map<std::string, std::string> all{
            {"solid", "bool"},     {"upright", "bool"}, {"oneWay", "bool"}, {"climbable", "bool"},
            {"slippery", "float"}, {"bouncy", "float"}, {"tall", "int"},    {"class", "string"}};
        for (const TiledNode* tile : state.tileset().node()->all("tile")) {
            const Properties own(*tile, {});
            for (const TiledNode* property : own.all()) {
                if (const std::string kind = property->has("type") ? property->get("type") : "string";
                    isAmong(kind, " bool int float string color "))
                    all.try_emplace(property->get("name"), kind);
            }
        }
        return all;
    }
    [[nodiscard]] std::string type() const
    {
        const std::map all = types();
        return all.contains(m_name) ? all.at(m_name) : "string";
    }
    [[nodiscard]] std::string valueOf(int id) const
    {
        return m_name == "class" ? state.shown().classOfTile(id)
                                 : state.shown().propertyOf(id, m_name).value_or("");
    }

    void paint(const Vec2& point, const Pointer& pointer) override
    {
        const std::optional id = state.idAt(state.cellAt(point));
        if (pointer.kind == Pointer::Kind::Press)
            m_erases = pointer.shift || (id && valueOf(*id) == m_value);
        if (!id || (m_erases ? valueOf(*id).empty() || valueOf(*id) == "false" : valueOf(*id) == m_value))
            return;
        state.preview([&, kind = type()](TiledNode& tileset) {
            // What the tileset says for all its tiles has to be overruled.
            const bool isInherited = kind == "bool" && tileset.property(m_name);
            editTileOf(tileset, *id, [&](TiledNode& tile) {
                if (m_name == "class")
                    m_erases ? tile.erase(tile.classAttribute()) : tile.set(tile.classAttribute(), m_value);
                else if (m_erases && !isInherited)
                    tile.removeProperty(m_name);
                else
                    tile.setProperty(m_name, kind, m_erases ? "false" : m_value);
            });
        });
    }

    std::string m_name = "solid";
    std::string m_value = "true";
    bool m_erases = false;
};

} // namespace lapidary
