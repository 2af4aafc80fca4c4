#include "shell/ScreenEngine.h"

#include "core/Files.h"
#include "gameplay/achievements/Tracker.h"
#include "platform/GameLocation.h"
#include "platform/OfflineNetwork.h"
#include "platform/QmlObject.h"
#include "shell/OwnParts.h"

#include "shell/GameUrls.h"
#include <QQmlComponent>
#include <QRegularExpression>

namespace lapidary {
namespace {

/// A newer Qt gives an engine what another has compiled from the same URL, though the file has changed.
constexpr bool sharesCompiledFiles = QT_VERSION >= QT_VERSION_CHECK(6, 7, 0);

} // namespace

ScreenEngine::ScreenEngine(FacetHub& hub, ThemeSource& theme, ItemIcons::Models models,
                           std::filesystem::path folder, const UnsavedFiles& unsaved)
    : m_folder(std::move(folder))
{
    for (const auto& [file, bytes] : unsaved) {
        if (file.extension() != ".qml" && file.extension() != ".js" && file.extension() != ".mjs")
            continue;
        addDraft(fromPath(file), QByteArray::fromStdString(bytes));
    }
    static int engines = 0;
    if (sharesCompiledFiles)
        m_edition = QString::number(++engines);
    m_engine.addUrlInterceptor(this);
    m_engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    m_engine.addImageProvider(QLatin1String(GameNames::iconProvider), new ItemIcons(std::move(models)));
    refuseNetwork(m_engine);
    hub.serve(m_engine);
    theme.serve(m_engine);
}

QString ScreenEngine::newDraftFolder()
{
    const QString folder =
        (m_drafts ? *m_drafts : m_drafts.emplace()).filePath(QString::number(m_draftFolders++));
    if (!m_drafts->isValid() || !QDir().mkpath(folder))
        throw Error("a screen cannot be shown: the folder for temporary files cannot be written");
    return folder;
}

void ScreenEngine::addDraft(const QString& file, const QByteArray& bytes)
{
    // It keeps its name, by which its texts are translated.
    const QString draft = newDraftFolder() + u'/' + QFileInfo(file).fileName();
    writeDraft(draft, bytes);
    m_draftOfFile.insert(file, draft);
}

void ScreenEngine::keepOwnParts(const QString& file)
{
    if (m_examined.contains(file) || (m_drafts && file.startsWith(m_drafts->path())))
        return;
    m_examined.insert(file);
    QFile source(m_draftOfFile.value(file, file));
    try {
        if (const std::optional changed = source.open(QIODevice::ReadOnly)
                                              ? preferOwnParts(file, QString::fromUtf8(source.readAll()),
                                                               [this] { return newDraftFolder(); })
                                              : std::nullopt)
            addDraft(file, changed->toUtf8());
    } catch (const Error& error) {
        qWarning("%s", error.what());
    }
}

QUrl ScreenEngine::intercept(const QUrl& given, DataType type)
{
    QUrl url = resolveGameUrl(given, m_folder);
    if (!url.isLocalFile() || (type != QmlFile && type != JavaScriptFile))
        return url;
    const QMutexLocker lock(&m_mutex);
    if (type == QmlFile)
        keepOwnParts(url.toLocalFile());
    const QString draft = m_draftOfFile.value(url.toLocalFile());
    QUrl read = draft.isEmpty() ? url : QUrl::fromLocalFile(draft);
    read.setQuery(m_edition);
    return read;
}

std::filesystem::path ScreenEngine::fileOf(const QUrl& url) const
{
    const QMutexLocker lock(&m_mutex);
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
