#include "editor/EditorMemory.h"

#include "core/Files.h"
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace lapidary {

void EditorMemory::load(const std::filesystem::path& file, const std::filesystem::path& folder)
{
    m_file = file;
    m_folder = folder;
    QFile source(file);
    m_saved = !file.empty() && source.open(QIODevice::ReadOnly)
                  ? QJsonDocument::fromJson(source.readAll()).object()
                  : QJsonObject();
    const QJsonObject& saved = m_saved;
    const QJsonValue place = saved[u"window"];
    window = {place[u"x"].toInt(), place[u"y"].toInt(), place[u"width"].toInt(), place[u"height"].toInt()};
    isMaximised = place[u"maximised"].toBool();
    m_panels.restore(saved[u"panels"].toObject());
    m_documents.views.clear();
    const QJsonObject views = saved[u"views"].toObject();
    for (const QString& name : views.keys()) {
        EditorView& view = m_documents.views[folder / pathFromText(name.toStdString())];
        view.tool = views[name][u"tool"].toString().toStdString();
        for (const QVariant& number : views[name][u"camera"].toArray().toVariantList())
            view.camera.push_back(std::clamp(number.toDouble(), -1e7, 1e7));
    }
}

bool EditorMemory::reopenTabs(const Project& project)
{
    const QJsonObject& saved = m_saved;
    QStringList names = saved[u"tabs"].toVariant().toStringList();
    // Opening it again brings it to the front.
    names << saved[u"current"].toString();
    bool opensAny = false;
    for (const QString& name : std::as_const(names)) {
        if (const std::filesystem::path file = m_folder / pathFromText(name.toStdString());
            project.has(file) && m_documents.opens(file)) {
            m_documents.open(file);
            opensAny = true;
        }
    }
    return opensAny;
}

QJsonObject EditorMemory::json() const
{
    const auto nameOf = [this](const std::filesystem::path& file) {
        return QString::fromStdString(relativeText(file, m_folder));
    };
    std::map all = m_documents.views;
    QJsonArray tabs;
    for (Document* document : m_documents.documents()) {
        tabs.append(nameOf(document->path()));
        all[document->path()] = document->editor().viewState();
    }
    QJsonObject views;
    for (const auto& [file, view] : all) {
        QJsonArray camera;
        std::ranges::copy(view.camera, std::back_inserter(camera));
        if (!view.tool.empty() || !camera.isEmpty())
            views[nameOf(file)] = QJsonObject{{QStringLiteral("tool"), QString::fromStdString(view.tool)},
                                              {QStringLiteral("camera"), camera}};
    }
    return {{QStringLiteral("window"), QJsonObject{{QStringLiteral("x"), window.x()},
                                                   {QStringLiteral("y"), window.y()},
                                                   {QStringLiteral("width"), window.width()},
                                                   {QStringLiteral("height"), window.height()},
                                                   {QStringLiteral("maximised"), isMaximised}}},
            {QStringLiteral("panels"), m_panels.json()},
            {QStringLiteral("tabs"), tabs},
            {QStringLiteral("current"),
             m_documents.current() ? nameOf(m_documents.current()->path()) : QString()},
            {QStringLiteral("views"), views}};
}

void EditorMemory::save()
{
    if (const QJsonObject now = json(); m_file.empty() || std::exchange(m_saved, now) == now)
        return;
    try {
        makeFolder(m_file.parent_path());
        writeFileAtomically(m_file, QJsonDocument(m_saved).toJson().toStdString());
    } catch (const Error&) {
        return; // the next run then starts with the usual layout
    }
}

} // namespace lapidary
