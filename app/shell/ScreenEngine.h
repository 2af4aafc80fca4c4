#pragma once

#include "facets/FacetHub.h"
#include "scene/ItemIcons.h"
#include "theme/Theme.h"

#include <QMutex>
#include <QQmlAbstractUrlInterceptor>
#include <QQmlEngine>
#include <QSet>
#include <QTemporaryDir>

namespace lapidary {

/// A QML engine for a game's screens. It reads each file once, so a reload takes a new one.
class ScreenEngine final : private QQmlAbstractUrlInterceptor {
public:
    /// The hub and the theme must outlive it. The QML and JavaScript among `unsaved` stand in for their
    /// files. `folder` is the game's.
    ScreenEngine(FacetHub& hub, ThemeSource& theme, ItemIcons::Models models, std::filesystem::path folder,
                 const UnsavedFiles& unsaved);

    [[nodiscard]] QQmlEngine& qml() { return m_engine; }
    /// Returns the faults of these screens, and of what they use.
    [[nodiscard]] DiagnosticList compile(const QStringList& urls);
    /// Makes the open screens, and reports to the shell those that fail. Throws Error.
    void show(QObject& parent);
    /// Like `show`, but returns the faults of screens that compile and yet cannot be created.
    [[nodiscard]] DiagnosticList tryToShow(QObject& parent);
    /// Destroys the screens. The engine can show them again, as they were when it read them.
    void hide() { m_screens.reset(); }
    [[nodiscard]] QObject* screens() const { return m_screens.get(); }
    [[nodiscard]] Diagnostic describe(const QQmlError& error) const;
    /// The game's file that a URL stands for, or the name of one of the shell's.
    [[nodiscard]] std::filesystem::path fileOf(const QUrl& url) const;

private:
    QUrl intercept(const QUrl& given, DataType type) override;

    /// These throw Error.
    QString newDraftFolder();
    void addDraft(const QString& file, const QByteArray& bytes);
    /// Makes a draft of a file that needs one for `preferOwnParts`.
    void keepOwnParts(const QString& file);

    std::filesystem::path m_folder;
    /// Qt asks for URLs on its loader's thread too.
    mutable QMutex m_mutex;
    QSet<QString> m_examined;
    int m_draftFolders = 0;
    std::optional<QTemporaryDir> m_drafts;
    QHash<QString, QString> m_draftOfFile;
    /// The URL query that keeps this engine's files apart from those that another has cached; or null.
    QString m_edition;
    QQmlEngine m_engine;
    std::unique_ptr<QObject> m_screens;
};

/// The diagnostics in the error text of a QML component that failed, with paths in place of URLs.
[[nodiscard]] DiagnosticList faultsOfComponent(const QString& cause);

} // namespace lapidary
