#include "designer/ScreenTypes.h"

#include "authoring/document/FileChanges.h"
#include "authoring/screens/QmlIds.h"
#include "authoring/screens/QmlTokens.h"
#include "core/Files.h"
#include "facets/FacetTypes.h"
#include "formats/tiled/JsonVocabulary.h"

#include "shell/OwnParts.h"
#include <QFile>

namespace lapidary {
namespace {

namespace fs = std::filesystem;

bool isFacetType(const std::string& name)
{
    return std::ranges::count(facetTypes(), QString::fromStdString(name), &FacetType::name) > 0;
}

bool moduleHas(const std::string& module, const std::string& type)
{
    if (module == "Lapidary.Facets")
        return isFacetType(type) || isAmong(type, " Actions Shell WorldAnchor WorldBearing MinimapImage ");
    if (module == "Lapidary.Theme")
        return isAmong(type, " Theme Paths SkinLook ArcItem ");
    return module.starts_with("Lapidary.") &&
           QFile::exists(
               QStringLiteral(":/qt/qml/%1/%2.qml")
                   .arg(QString::fromStdString(module).replace(u'.', u'/'), QString::fromStdString(type)));
}

bool folderHas(const fs::path& folder, const std::string& type)
{
    std::error_code ignored;
    return !folder.empty() && fs::exists(folder / pathFromText(type + ".qml"), ignored);
}

fs::path pathOfImport(const QmlOutline::Import& import, const fs::path& folder)
{
    const bool isQuoted = import.module.starts_with('"') && import.module.size() > 2;
    return isQuoted
               ? (folder / pathFromText(import.module.substr(1, import.module.size() - 2))).lexically_normal()
               : fs::path();
}

class Adopter {
public:
    Adopter(QmlText& target, const fs::path& folder, const fs::path& game, const TypeOrigins& origins)
        : m_target(target), m_folder(folder), m_game(game), m_origins(origins)
    {
    }

    std::string run(const std::string& source)
    {
        const std::vector tokens = lenientQmlTokens(source);
        std::string adopted;
        std::size_t done = 0;
        for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
            const QmlToken& token = tokens[index];
            const bool isType = token.kind == QmlToken::Kind::Name && token.text.front() >= 'A' &&
                                token.text.front() <= 'Z' && (index == 0 || !tokens[index - 1].is("."));
            const auto qualified =
                std::ranges::find(m_origins.imports, token.text, &QmlOutline::Import::qualifier);
            adopted += source.substr(done, token.begin - done);
            if (isType && qualified != m_origins.imports.end() && index + 2 < tokens.size() &&
                tokens[index + 1].is(".")) {
                index += 2;
                adopted += fromImport(*qualified, std::string(tokens[index].text));
            } else {
                adopted += isType                                  ? unqualified(std::string(token.text))
                           : token.kind == QmlToken::Kind::Literal ? rebased(token.text)
                                                                   : std::string(token.text);
            }
            done = tokens[index].end();
        }
        return adopted + source.substr(done);
    }

private:
    std::string fromImport(const QmlOutline::Import& import, const std::string& name)
    {
        if (const fs::path path = pathOfImport(import, m_origins.folder); !path.empty())
            return fromPath(path, name, import.qualifier);
        if (!import.module.starts_with("Lapidary."))
            return m_target.use(import.module, name, import.qualifier);
        // A plain import would take the place of the game's own types of the same names.
        const bool collides = std::ranges::any_of(m_target.objects(), [&](const QmlOutline::Object& object) {
            return moduleHas(import.module, object.type);
        });
        const bool isHidden = !TypeOrigins{m_target.imports(), m_folder}.fileOfPart(name).empty();
        if (!isHidden)
            return m_target.use(import.module, name, collides ? m_target.freeId("Stock") : "");
        const auto own = std::ranges::find_if(m_target.imports(), [&](const QmlOutline::Import& one) {
            return one.module == import.module && !one.qualifier.empty();
        });
        const std::string qualifier =
            own == m_target.imports().end() ? m_target.freeId("Stock") : own->qualifier;
        m_target.import(import.module, qualifier);
        return qualifier + '.' + name;
    }

    std::string fromPath(const fs::path& path, const std::string& name, const std::string& qualifier)
    {
        const std::string relative = relativeText(path, m_folder);
        const bool isShadowed = std::ranges::any_of(m_target.imports(), [&](const QmlOutline::Import& one) {
            return one.qualifier.empty() && moduleHas(one.module, name);
        });
        if (relative == "." && !isShadowed)
            return name;
        return m_target.use(jsonString(relative), name,
                            isShadowed && relative == "." ? m_target.freeId("Own") : qualifier);
    }

    std::string unqualified(const std::string& name)
    {
        if (const fs::path file = m_origins.fileOfPart(name); !file.empty())
            return fromPath(file.parent_path(), name, {});
        for (const QmlOutline::Import& import : m_origins.imports) {
            if (import.qualifier.empty() && moduleHas(import.module, name))
                return fromImport(import, name);
        }
        if (isAmong(name, " Math Qt Number String Object Array JSON Date Boolean "))
            return name;
        // It is from one of the modules whose types are not known here.
        for (const QmlOutline::Import& import : m_origins.imports) {
            const bool mayHave = (import.module == "QtQuick.Layouts") == name.ends_with("Layout");
            if (import.qualifier.empty() && import.module.starts_with("Qt") && mayHave)
                m_target.import(import.module);
        }
        return name;
    }

    [[nodiscard]] std::string rebased(std::string_view literal) const
    {
        const std::string text(literal.substr(1, literal.size() - 2));
        std::error_code ignored;
        const bool mayBePath = literal.starts_with('"') && text.find_first_of("./") != std::string::npos &&
                               text.find(':') == std::string::npos && text.size() > 2;
        if (!mayBePath || m_origins.folder.empty() || m_origins.folder == m_folder)
            return std::string(literal);
        const fs::path file = (m_origins.folder / pathFromText(text)).lexically_normal();
        if (!fs::exists(file, ignored) || !liesInside(file, m_game))
            return std::string(literal);
        const std::string relative = relativeText(file, m_game);
        return "\"game:/" + relative + (text.ends_with('/') && !relative.ends_with('/') ? "/\"" : "\"");
    }

    QmlText& m_target;
    const fs::path& m_folder;
    const fs::path& m_game;
    const TypeOrigins& m_origins;
};

std::map<std::string, std::string> parametersOf(const QmlOutline::Object& facet)
{
    std::map<std::string, std::string> parameters;
    for (const QmlOutline::Binding& binding : facet.bindings) {
        if (binding.name != "id" && !binding.name.starts_with("on"))
            parameters[binding.name] = binding.value;
    }
    return parameters;
}

} // namespace

const TypeOrigins& TypeOrigins::stock()
{
    static const TypeOrigins origins{{{"QtQuick", ""},
                                      {"QtQuick.Layouts", ""},
                                      {"Lapidary.Controls", ""},
                                      {"Lapidary.Facets", ""},
                                      {"Lapidary.Hud", ""},
                                      {"Lapidary.Theme", ""}}};
    return origins;
}

fs::path TypeOrigins::fileOfPart(const std::string& type) const
{
    const std::size_t dot = type.find('.');
    const std::string qualifier = dot == std::string::npos ? "" : type.substr(0, dot);
    const std::string name = type.substr(dot + 1);
    // A later import comes before an earlier one, and all come before the file's own folder.
    for (const QmlOutline::Import& import : std::vector(imports.rbegin(), imports.rend())) {
        if (import.qualifier != qualifier)
            continue;
        if (const fs::path path = pathOfImport(import, folder); folderHas(path, name))
            return path / pathFromText(name + ".qml");
        if (moduleHas(import.module, name) && !yieldsToParts(name))
            return {};
    }
    return qualifier.empty() && folderHas(folder, name) ? folder / pathFromText(name + ".qml") : fs::path();
}

std::string adoptSource(QmlText& target, const fs::path& folder, const fs::path& game,
                        const std::string& source, const TypeOrigins& origins)
{
    return Adopter(target, folder, game, origins).run(source);
}

bool isFacet(const QmlOutline::Object& object)
{
    return isFacetType(object.bareType());
}

std::string heldFacet(const QmlText& qml, const QmlOutline::Object& like)
{
    const std::string type = like.bareType();
    for (std::size_t index = 1; index < qml.objects().size(); ++index) {
        const QmlOutline::Object& object = qml[index];
        if (object.type.ends_with(type) && object.bareType() == type && object.find("id") &&
            parametersOf(object) == parametersOf(like) && componentOf(qml, index) == 0)
            return object.valueOf("id");
    }
    return {};
}

void addFacet(QmlText& qml, const std::string& source)
{
    const std::vector children = qml.childrenOf(0);
    const auto last = std::find_if(children.rbegin(), children.rend(),
                                   [&](std::size_t child) { return isFacet(qml[child]); });
    if (last == children.rend())
        qml.add(0, source, true);
    else
        qml.addAfter(*last, source);
}

} // namespace lapidary
