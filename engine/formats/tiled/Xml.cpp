#include "core/Text.h"
#include "formats/tiled/Forms.h"

#include <pugixml.hpp>

namespace lapidary {

namespace {

class XmlReader {
public:
    XmlReader(std::string_view bytes, const std::string& file, TiledBudget& budget)
        : m_bytes(bytes), m_file(file), m_budget(budget)
    {
    }

    TiledNode document()
    {
        pugi::xml_document document;
        const pugi::xml_parse_result result =
            document.load_buffer(m_bytes.data(), m_bytes.size(),
                                 pugi::parse_default | pugi::parse_comments | pugi::parse_ws_pcdata_single);
        if (!result)
            throw Error(m_file, lineAt(result.offset), "is not whole XML: " + lowerCase(result.description()),
                        Diagnostic::Code::Syntax);
        try {
            return read(document.document_element(), 0);
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            throw Error(error.causeAt(m_file, lineAt(m_offset)));
        }
    }

private:
    /// Offsets must not decrease.
    int lineAt(std::ptrdiff_t offset)
    {
        offset = std::clamp(offset, m_offset, std::ssize(m_bytes));
        m_line += static_cast<int>(std::count(m_bytes.begin() + m_offset, m_bytes.begin() + offset, '\n'));
        m_offset = offset;
        return m_line;
    }

    TiledNode headOf(const pugi::xml_node& element)
    {
        TiledNode node{element.name()};
        node.line = lineAt(element.offset_debug());
        for (const pugi::xml_attribute& attribute : element.attributes())
            node.attributes.emplace_back(attribute.name(), attribute.value());
        return node;
    }

    void readCells(const pugi::xml_node& element, const TiledNode& data, const TiledNode& sized,
                   CellGrid& cells)
    {
        CellFiller filler(cells, m_budget.takeCells(sized));
        if (data.get("encoding").empty()) {
            for (const pugi::xml_node& tile : element.children("tile"))
                filler.add(tile.attribute("gid").as_uint());
        } else {
            filler.decode(data, element.text().get());
        }
        filler.finish();
    }

    void readData(const pugi::xml_node& element, TiledNode& layer)
    {
        TiledNode data = headOf(element);
        for (const pugi::xml_node& chunk : element.children("chunk"))
            readCells(chunk, data, headOf(chunk), layer.cells);
        const bool hasText =
            std::string_view(element.text().get()).find_first_not_of(" \t\r\n") != std::string_view::npos;
        if (hasText || !element.child("tile").empty())
            readCells(element, data, layer, layer.cells);
        layer.add(std::move(data));
    }

    TiledNode read(const pugi::xml_node& element, int depth)
    {
        TiledNode node = headOf(element);
        m_budget.takeNode(depth);
        for (const pugi::xml_node& child : element.children()) {
            if (child.type() == pugi::node_comment)
                node.add({"#comment", {}, {}, child.value()});
            else if (child.type() != pugi::node_element)
                node.text += child.value();
            else if (node.tag == "layer" && std::string_view(child.name()) == "data")
                readData(child, node);
            else
                node.add(read(child, depth + 1));
        }
        if (node.tag != "property" && node.tag != "text" &&
            node.text.find_first_not_of(" \t\r\n") == std::string::npos)
            node.text.clear();
        return node;
    }

    std::string_view m_bytes;
    const std::string& m_file;
    TiledBudget& m_budget;
    std::ptrdiff_t m_offset = 0;
    int m_line = 1;
};

/// In the layout that Tiled writes, so that saving with either changes few lines.
class XmlWriter {
public:
    explicit XmlWriter(const TiledNode& root) : m_infinite(root.flag("infinite")) { write(root, 0); }
    std::string take() { return std::move(m_text); }

private:
    void escape(std::string_view text, bool inAttribute)
    {
        for (const char letter : text) {
            if (const std::size_t index = std::string_view("&<>\"").find(letter);
                index != std::string_view::npos)
                m_text += std::array{"&amp;", "&lt;", "&gt;", "&quot;"}[index];
            else if (letter == '\r' || (inAttribute && (letter == '\n' || letter == '\t')))
                m_text += "&#" + std::to_string(letter) + ';';
            else if (static_cast<unsigned char>(letter) >= ' ' || letter == '\n' || letter == '\t')
                m_text += letter; // XML has no way to write the other controls
        }
    }

    void open(const TiledNode& node, std::size_t depth)
    {
        m_text.append(depth, ' ') += '<' + node.tag;
        for (const auto& [name, value] : node.attributes) {
            m_text += ' ' + name + "=\"";
            escape(value, true);
            m_text += '"';
        }
    }

    void writeCells(const TiledNode& data, const CellGrid& cells, const TileRect& area, std::size_t depth)
    {
        if (sameName(data.get("encoding"), "csv"))
            return appendCsv(m_text, cells, area);
        if (data.get("encoding").empty()) {
            area.forEach([&](TilePos pos) {
                m_text.append(depth + 1, ' ') +=
                    cells.at(pos) == 0 ? "<tile/>\n"
                                       : "<tile gid=\"" + std::to_string(cells.at(pos)) + "\"/>\n";
            });
        } else {
            m_text.append(depth + 1, ' ') += base64Of(data, cells, area) + '\n';
        }
        m_text.append(depth, ' ');
    }

    void writeData(const TiledNode& layer, const TiledNode& data, std::size_t depth)
    {
        open(data, depth);
        m_text += ">\n";
        if (m_infinite) {
            for (const TileRect& area : chunksOf(layer.cells)) {
                open({"chunk",
                      {{"x", std::to_string(area.low.x)},
                       {"y", std::to_string(area.low.y)},
                       {"width", std::to_string(area.width())},
                       {"height", std::to_string(area.height())}}},
                     depth + 1);
                m_text += ">\n";
                writeCells(data, layer.cells, area, depth + 1);
                m_text += "</chunk>\n";
            }
            m_text.append(depth, ' ');
        } else {
            writeCells(data, layer.cells, {{}, {layer.integer("width") - 1, layer.integer("height") - 1}},
                       depth);
        }
        m_text += "</data>\n";
    }

    void write(const TiledNode& node, std::size_t depth)
    {
        if (node.tag == "properties" && node.children.empty())
            return;
        if (node.tag == "#comment") {
            m_text.append(depth, ' ') += "<!--" + node.text + "-->\n";
            return;
        }
        open(node, depth);
        if (node.children.empty() && node.text.empty()) {
            m_text += "/>\n";
            return;
        }
        m_text += '>';
        escape(node.text, false);
        if (!node.children.empty()) {
            m_text += '\n';
            // Tiled needs the tilesets before the layers that use them.
            std::vector children = node.children;
            std::ranges::stable_sort(children, {}, [&](const NodeRef& child) {
                if (child->tag == "editorsettings" || child->tag == "properties")
                    return node.tag == "tileset" ? 2 : 0;
                return child->tag == "tileset" ? 1 : 2;
            });
            for (const NodeRef& child : children) {
                if (node.tag == "layer" && child->tag == "data")
                    writeData(node, *child, depth + 1);
                else
                    write(*child, depth + 1);
            }
            m_text.append(depth, ' ');
        }
        m_text += "</" + node.tag + ">\n";
    }

    bool m_infinite;
    std::string m_text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
};

} // namespace

TiledNode parseTiledXml(std::string_view bytes, const std::string& file, TiledBudget& budget)
{
    return XmlReader(bytes, file, budget).document();
}

std::string tiledXmlOf(const TiledNode& root)
{
    return XmlWriter(root).take();
}

} // namespace lapidary
