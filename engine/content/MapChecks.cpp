#include "content/MapChecks.h"

#include "content/MapObjects.h"
#include "core/Files.h"
#include "core/Text.h"
#include "core/Unicode.h"
#include "formats/tiled/TiledFile.h"
#include "tiles/AutoLayer.h"
#include "tiles/Footprints.h"

namespace lapidary {

namespace {

/// These give the cause, or an empty text if the value is right.
std::string faultOfChoice(const TiledNode& property, const char* choices)
{
    const std::vector names = splitWords(choices);
    return std::ranges::find(names, lowerCase(property.value())) == names.end()
               ? noSuch("value of " + inQuotes(property.get("name")) + " called", property.value(), names)
               : "";
}

std::string faultOfNumber(const TiledNode& property, int least, int most)
{
    const std::optional number = parseNumber(property.value());
    return number >= least && number <= most
               ? ""
               : inQuotes(property.get("name")) + " must be a number from " + std::to_string(least) + " to " +
                     std::to_string(most) + ", not " + inQuotes(property.value());
}

/// How many classes and lists lie round its deepest value.
int depthOfProperty(const TiledNode& node)
{
    int deepest = 0;
    for (const NodeRef& child : node.children)
        deepest = std::max(deepest, depthOfProperty(*child) + (child->tag == "properties" ? 0 : 1));
    return deepest;
}

std::string faultOfProperty(const TiledNode& owner, const TiledNode& property)
{
    const std::string name = lowerCase(property.get("name"));
    if (property.value().size() > ValueType::maxTextBytes && !name.starts_with("lapidary."))
        return inQuotes(property.get("name")) + " is longer than the limit of " +
               std::to_string(ValueType::maxTextBytes) + " bytes, and rules get only its start";
    if (owner.tag != "property" && depthOfProperty(property) > maxPropertyDepth)
        return inQuotes(property.get("name")) + " holds classes or lists deeper than the limit of " +
               std::to_string(maxPropertyDepth) + ", and rules get none of those";
    if (owner.tag == "map") {
        if (name == "view" || name == "awake")
            return faultOfChoice(property, name == "view" ? "flat tilted side" : "near all");
        if (name == "gravityscale")
            return faultOfNumber(property, 0, maxGravityScale);
        if (name == "keeps")
            return faultOfChoice(property, "true false");
        return name == "sight" ? faultOfNumber(property, 4, 64) : "";
    }
    if (!owner.isLayer() && !isAmong(owner.tag, " tileset tile object class "))
        return {};
    if (isAmong(name, " solid keepshapes upright above oneway climbable "))
        return faultOfChoice(property, "true false");
    return name == "tall" ? faultOfNumber(property, 1, Footprints::tallest) : "";
}

void warnOnce(DiagnosticList& warnings, const TiledNode& file, const TiledNode& node,
              const std::string& cause)
{
    constexpr std::size_t maxWarnings = 1000;
    // Maps share their tilesets.
    if (const Diagnostic warning = errorAt(pathText(file.file), node.line, cause).asWarning();
        !cause.empty() && warnings.size() < maxWarnings &&
        std::ranges::find(warnings, warning) == warnings.end())
        warnings.push_back(warning);
}

} // namespace

void checkMapProperties(const TileMap& map, DiagnosticList& warnings)
{
    const std::vector<std::string> modes(layerModes.begin(), layerModes.end());
    const auto check = [&](const TiledNode& node, const TiledNode& file) {
        const TiledNode* list = node.child("properties");
        for (const TiledNode* property : list ? list->all("property") : std::vector<const TiledNode*>())
            warnOnce(warnings, file, *property, faultOfProperty(node, *property));
        if (node.isLayer() && node.has("mode") && std::ranges::find(modes, node.get("mode")) == modes.end())
            warnOnce(warnings, file, node, noSuch("blend mode", node.get("mode"), modes));
    };
    forEachNode(*map.root(), check);
    if (map.root()->classes)
        forEachNode(*map.root()->classes, check);
    for (const MapLayer& layer : map.layers())
        warnOnce(warnings, *map.root(), *layer.node, AutoLayer::faultOf(map, layer));
    for (const TileMap::UsedTileset& used : map.tilesets()) {
        const TiledNode& node = *used.tileset->node();
        if (used.tileset->columnsInImage() < used.tileset->columns())
            warnOnce(warnings, node.file.empty() ? *map.root() : node, node,
                     "the tileset " + inQuotes(used.tileset->name()) + " has " +
                         std::to_string(used.tileset->columns()) +
                         " columns, and its image has become too narrow for more than " +
                         std::to_string(used.tileset->columnsInImage()) +
                         "; open the map in Tiled, which renumbers its tiles");
    }
}

void checkMapImages(const TileMap& map, std::set<std::string>& seen, DiagnosticList& warnings)
{
    forEachNode(*map.root(), [&](const TiledNode& node, const TiledNode& file) {
        if (node.tag == "image" && node.pixels.x > 0 &&
            (!node.pathAttribute() || seen.insert(node.get("source")).second) &&
            readTiledImage(node).pixels.empty())
            warnOnce(warnings, file, node, node.get("source") + ": is a damaged or incomplete image");
    });
}

} // namespace lapidary
