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
            throw Error(pathText(file) +
                        ": cannot be shown unsaved: the folder for temporary files cannot be written");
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

std::string ScreenEngine::describe(const QQmlError& error) const
{
    return pathText(fileOf(error.url())) + ':' + std::to_string(std::max(1, error.line())) + ": " +
           error.description().simplified().toStdString();
}

std::string ScreenEngine::compile(const QStringList& urls)
{
    std::string faults;
    for (const QString& url : urls) {
        const QQmlComponent component(&m_engine, QUrl(url));
        for (const QQmlError& error : component.errors()) {
            if (const std::string line = describe(error) + '\n'; faults.find(line) == std::string::npos)
                faults += line;
        }
    }
    return faults;
}

void ScreenEngine::show(QObject& parent)
{
    m_screens = createQmlObject(m_engine, "Menus/ScreenStack.qml", &parent);
}

std::string ScreenEngine::tryToShow(QObject& parent)
{
    m_screens =
        createQmlObject(m_engine, "Menus/ScreenStack.qml", &parent, {{QStringLiteral("onTrial"), true}});
    m_screens->setProperty("onTrial", false);
    return plainFault(m_screens->property("faults").toString());
}

std::string plainFault(const QString& cause)
{
    static const QRegularExpression edition(QStringLiteral(R"((?<=\.qml|\.js|\.mjs)\?\d+)"));
    return QUrl::fromPercentEncoding(cause.toUtf8())
        .remove(edition)
        .remove(QStringLiteral("file://"))
        .trimmed()
        .toStdString();
}

} // namespace lapidary
