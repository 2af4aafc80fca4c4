#pragma once

#include "tiles/CellGrid.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lapidary {

struct AutoRules;
struct TiledNode;
using NodeRef = std::shared_ptr<const TiledNode>;

/// The places of children, from the root down. A node that is linked to another file continues in that file.
using NodePath = std::vector<std::size_t>;

/// An element of a map, a tileset or a template, in the vocabulary of TMX whichever form it was read from. It
/// keeps what Lapidary has no use for, so that all is written back. Nodes are shared and never change: an
/// edit copies the way from the root down.
struct TiledNode {
    std::string tag;
    /// In the file's order. Those that name a file hold its absolute path.
    std::vector<std::pair<std::string, std::string>> attributes = {};
    std::vector<NodeRef> children = {};
    std::string text = {};
    /// The tiles of a `layer`, or the heights of a `map`.
    CellGrid cells = {};
    /// The root of the file that a `tileset`, an `object` or an auto-layer's property refers to, if that
    /// could be read.
    NodeRef linked = {};
    /// The path of the file, in a root node.
    std::filesystem::path file = {};
    int line = 1;
    /// The true size of an `image`, or 0 if it cannot be read.
    TilePos pixels = {};
    /// In the root of a map: a node with a child for each class of its Tiled project, or null.
    NodeRef classes = {};
    /// In a `rules` node, which is the root of an auto-layer's file. Its `text` is a hash of them.
    std::shared_ptr<const AutoRules> rules = {};

    bool has(std::string_view name) const;
    /// An attribute. If it is absent, these give an empty text or the fallback.
    const std::string& get(std::string_view name) const;
    double number(std::string_view name, double fallback = 0) const;
    /// An attribute as a whole number, clamped to within a billion of zero.
    int integer(std::string_view name, int fallback = 0) const;
    bool flag(std::string_view name, bool fallback = false) const;
    void set(std::string_view name, std::string value);
    void setNumber(std::string_view name, double value);
    void erase(std::string_view name);
    /// The attribute that holds a tile's or an object's class. Tiled 1.9 alone calls it `class`.
    const char* classAttribute() const { return has("class") ? "class" : "type"; }

    /// The first child with a tag, or null.
    const TiledNode* child(std::string_view wanted) const;
    std::vector<const TiledNode*> all(std::string_view wanted) const;
    /// Changes the first child with a tag, which is added if there is none.
    void editChild(std::string_view wanted, const std::function<void(TiledNode&)>& change);
    void removeChildren(std::string_view wanted);
    void add(TiledNode node) { children.push_back(std::make_shared<const TiledNode>(std::move(node))); }

    /// A custom property, by its name in any letter case, or null.
    const TiledNode* property(std::string_view name) const;
    /// What a property holds, as text.
    std::optional<std::string> propertyText(std::string_view name) const;
    void setProperty(const std::string& name, const std::string& type, const std::string& value);
    void removeProperty(std::string_view name);
    /// The value of a `property` node.
    const std::string& value() const { return has("value") ? get("value") : text; }

    /// The attribute that names a file, if it has one.
    const char* pathAttribute() const;
    bool isLayer() const
    {
        return tag == "layer" || tag == "objectgroup" || tag == "imagelayer" || tag == "group";
    }
};

/// The property that holds a map's heights in a file, and the one that holds the version of our conventions.
inline constexpr auto heightsProperty = "lapidary.heights";
inline constexpr auto formatProperty = "lapidary.format";
/// The property that names the file of a map's classes.
inline constexpr auto projectProperty = "lapidary.project";

/// A finite number in any locale, or nothing.
std::optional<double> parseNumber(std::string_view text);

/// Null if there is none there.
const TiledNode* nodeAt(const NodeRef& root, const NodePath& path);

/// The root with one node changed. For a tileset of another file, `change` gets the root of that file.
NodeRef editNode(const NodeRef& root, std::span<const std::size_t> path,
                 const std::function<void(TiledNode&)>& change);

/// Calls `visit` with every node, and the root of the file that it is in.
void forEachNode(const TiledNode& root,
                 const std::function<void(const TiledNode&, const TiledNode& file)>& visit);

} // namespace lapidary
