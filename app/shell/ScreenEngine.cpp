#include "shell/ScreenEngine.h"

#include "core/Files.h"
#include "gameplay/achievements/Tracker.h"
#include "platform/GameLocation.h"
#include "platform/OfflineNetwork.h"
#include "platform/QmlObject.h"

#include <QQmlComponent>
#include <QRegularExpression>

namespace lapidary {
namespace {

/// A newer Qt gives an engine what another has compiled from the same URL, though the file has changed.
constexpr bool sharesCompiledFiles = QT_VERSION >= QT_VERSION_CHECK(6, 7, 0);

} // namespace

ScreenEngine::ScreenEngine(FacetHub& hub, ThemeSource& theme, ItemIcons::Models models,
                           const UnsavedFiles& unsaved)
{
    for (const auto& [file, bytes] : unsaved) {
        if (file.extension() != ".qml" && file.extension() != ".js" && file.extension() != ".mjs")
            continue;
        // It keeps its name, by which its texts are translated.
        const QString folder =
            (m_drafts ? *m_drafts : m_drafts.emplace()).filePath(QString::number(m_draftOfFile.size()));
        QFile draft(folder + u'/' + fromPath(file.filename()));
        if (!m_drafts->isValid() || !QDir().mkpath(folder) || !draft.open(QIODevice::WriteOnly) ||
            draft.write(QByteArray::fromStdString(bytes)) < 0 || !draft.flush())
            throw Error(pathText(file),
                        "cannot be shown unsaved: the folder for temporary files cannot be written");
        // Qt leaves no compiled copy of a file without a date in its cache.
        draft.setFileTime(QDateTime::fromSecsSinceEpoch(0), QFile::FileModificationTime);
        m_draftOfFile.insert(fromPath(file), draft.fileName());
    }
    static int engines = 0;
    if (sharesCompiledFiles)
        m_edition = QString::number(++engines);
    if (m_drafts || sharesCompiledFiles)
        m_engine.addUrlInterceptor(this);
    m_engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    m_engine.addImageProvider(QLatin1String(GameNames::iconProvider), new ItemIcons(std::move(models)));
    refuseNetwork(m_engine);
    hub.serve(m_engine);
    theme.serve(m_engine);
}

QUrl ScreenEngine::intercept(const QUrl& url, DataType type)
{
    if (!url.isLocalFile() || (type != QmlFile && type != JavaScriptFile))
        return url;
    const QString draft = m_draftOfFile.value(url.toLocalFile());
    QUrl read = draft.isEmpty() ? url : QUrl::fromLocalFile(draft);
    read.setQuery(m_edition);
    return read;
}

std::filesystem::path ScreenEngine::fileOf(const QUrl& url) const
{
    return toPath(url.isLocalFile() ? m_draftOfFile.key(url.toLocalFile(), url.toLocalFile())
                                    : url.fileName());
}

Diagnostic ScreenEngine::describe(const QQmlError& error) const
{
    return {.file = pathText(fileOf(error.url())),
            .line = std::max(1, error.line()),
            .column = std::max(0, error.column()),
            .message = error.description().simplified().toStdString()};
}

DiagnosticList ScreenEngine::compile(const QStringList& urls)
{
    DiagnosticList faults;
    for (const QString& url : urls) {
        const QQmlComponent component(&m_engine, QUrl(url));
        for (const QQmlError& error : component.errors()) {
            if (const Diagnostic fault = describe(error);
                std::ranges::count(faults, fault.text(), &Diagnostic::text) == 0)
                faults.push_back(fault);
        }
    }
    return faults;
}

void ScreenEngine::show(QObject& parent)
{
    m_screens = createQmlObject(m_engine, "Menus/ScreenStack.qml", &parent);
}

DiagnosticList ScreenEngine::tryToShow(QObject& parent)
{
    m_screens =
        createQmlObject(m_engine, "Menus/ScreenStack.qml", &parent, {{QStringLiteral("onTrial"), true}});
    m_screens->setProperty("onTrial", false);
    return faultsOfComponent(m_screens->property("faults").toString());
}

DiagnosticList faultsOfComponent(const QString& cause)
{
    static const QRegularExpression edition(QStringLiteral(R"((?<=\.qml|\.js|\.mjs)\?\d+)"));
    const QString plain =
        QUrl::fromPercentEncoding(cause.toUtf8()).remove(edition).remove(QStringLiteral("file://")).trimmed();
    DiagnosticList faults;
    for (const QString& line : plain.split(u'\n', Qt::SkipEmptyParts))
        faults.push_back({.message = line.toStdString()});
    return faults;
}

} // namespace lapidary
