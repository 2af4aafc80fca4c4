#include "tiles/TiledNode.h"

#include "core/Text.h"

#include <charconv>
#include <cmath>
#include <set>

namespace lapidary {

namespace {

bool continuesInLink(const TiledNode& node)
{
    return node.tag == "tileset" && node.linked;
}

void visitAll(const TiledNode& node, const TiledNode& file,
              const std::function<void(const TiledNode&, const TiledNode&)>& visit,
              std::set<const TiledNode*>& seen)
{
    visit(node, file);
    for (const NodeRef& child : node.children)
        visitAll(*child, file, visit, seen);
    if (node.linked && seen.insert(node.linked.get()).second)
        visitAll(*node.linked, *node.linked, visit, seen);
}

} // namespace

std::optional<double> parseNumber(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n+")));
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

bool TiledNode::has(std::string_view name) const
{
    return std::ranges::any_of(attributes, [name](const auto& attribute) { return attribute.first == name; });
}

const std::string& TiledNode::get(std::string_view name) const
{
    static const std::string none;
    for (const auto& [key, given] : attributes) {
        if (key == name)
            return given;
    }
    return none;
}

double TiledNode::number(std::string_view name, double fallback) const
{
    return parseNumber(get(name)).value_or(fallback);
}

int TiledNode::integer(std::string_view name, int fallback) const
{
    return static_cast<int>(std::clamp(number(name, fallback), -1e9, 1e9));
}

bool TiledNode::flag(std::string_view name, bool fallback) const
{
    return has(name) ? get(name) == "1" || sameName(get(name), "true") : fallback;
}

void TiledNode::set(std::string_view name, std::string value)
{
    for (auto& [key, given] : attributes) {
        if (key == name) {
            given = std::move(value);
            return;
        }
    }
    attributes.emplace_back(name, std::move(value));
}

void TiledNode::setNumber(std::string_view name, double value)
{
    const double rounded = std::round(value * 1e4) / 1e4;
    set(name, rounded == std::floor(rounded) && std::abs(rounded) < 1e15
                  ? std::to_string(std::llround(rounded))
                  : numberText(rounded));
}

void TiledNode::erase(std::string_view name)
{
    std::erase_if(attributes, [name](const auto& attribute) { return attribute.first == name; });
}

const TiledNode* TiledNode::child(std::string_view wanted) const
{
    const auto found = std::ranges::find(children, wanted, &TiledNode::tag);
    return found == children.end() ? nullptr : found->get();
}

std::vector<const TiledNode*> TiledNode::all(std::string_view wanted) const
{
    std::vector<const TiledNode*> found;
    for (const NodeRef& node : children) {
        if (node->tag == wanted)
            found.push_back(node.get());
    }
    return found;
}

void TiledNode::editChild(std::string_view wanted, const std::function<void(TiledNode&)>& change)
{
    auto found = std::ranges::find(children, wanted, &TiledNode::tag);
    TiledNode copy = found == children.end() ? TiledNode{std::string(wanted)} : **found;
    change(copy);
    // At the end, so that the places of the others stay as they are.
    if (found == children.end())
        found = children.emplace(found);
    *found = std::make_shared<const TiledNode>(std::move(copy));
}

void TiledNode::removeChildren(std::string_view wanted)
{
    std::erase_if(children, [wanted](const NodeRef& node) { return node->tag == wanted; });
}

const TiledNode* TiledNode::property(std::string_view name) const
{
    if (const TiledNode* list = child("properties")) {
        for (const NodeRef& node : list->children) {
            if (sameName(node->get("name"), name))
                return node.get();
        }
    }
    return nullptr;
}

std::optional<std::string> TiledNode::propertyText(std::string_view name) const
{
    const TiledNode* node = property(name);
    return node ? std::optional(node->value()) : std::nullopt;
}

void TiledNode::setProperty(const std::string& name, const std::string& type, const std::string& value)
{
    editChild("properties", [&](TiledNode& list) {
        auto found = std::ranges::find_if(
            list.children, [&](const NodeRef& node) { return sameName(node->get("name"), name); });
        TiledNode node = found == list.children.end() ? TiledNode{"property", {{"name", name}}} : **found;
        if (type == "string")
            node.erase("type");
        else
            node.set("type", type);
        node.erase("value");
        node.text.clear();
        if (value.find('\n') == std::string::npos)
            node.set("value", value);
        else
            node.text = value;
        if (found == list.children.end())
            found = list.children.emplace(found);
        *found = std::make_shared<const TiledNode>(std::move(node));
    });
}

void TiledNode::removeProperty(std::string_view name)
{
    if (!property(name))
        return;
    editChild("properties", [&](TiledNode& list) {
        std::erase_if(list.children, [&](const NodeRef& node) { return sameName(node->get("name"), name); });
    });
}

const char* TiledNode::pathAttribute() const
{
    const char* name = nullptr;
    if (tag == "image" || tag == "tileset")
        name = "source";
    else if (tag == "object")
        name = "template";
    else if ((tag == "property" || tag == "item") && get("type") == "file")
        name = "value";
    return name && !get(name).empty() ? name : nullptr;
}

const TiledNode* nodeAt(const NodeRef& root, const NodePath& path)
{
    const TiledNode* node = root.get();
    for (const std::size_t place : path) {
        if (place >= node->children.size())
            return nullptr;
        node = node->children[place].get();
        node = continuesInLink(*node) ? node->linked.get() : node;
    }
    return node;
}

NodeRef editNode(const NodeRef& root, std::span<const std::size_t> path,
                 const std::function<void(TiledNode&)>& change)
{
    TiledNode copy = *root;
    if (continuesInLink(copy))
        copy.linked = editNode(copy.linked, path, change);
    else if (path.empty())
        change(copy);
    else
        copy.children.at(path.front()) = editNode(copy.children.at(path.front()), path.subspan(1), change);
    return std::make_shared<const TiledNode>(std::move(copy));
}

void forEachNode(const TiledNode& root, const std::function<void(const TiledNode&, const TiledNode&)>& visit)
{
    std::set<const TiledNode*> seen;
    visitAll(root, root, visit, seen);
}

} // namespace lapidary
