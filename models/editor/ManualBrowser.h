#pragma once

#include "authoring/manual/Manual.h"

#include <QColor>
#include <QQuickTextDocument>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace lapidary {

/// What the help window shows: a page of the manual, the way back, and searches.
class ManualBrowser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workbench has one.")
    Q_PROPERTY(QString page READ page NOTIFY pageChanged FINAL)
    /// Each has its `kind` (`heading`, `prose`, `snippet` or `picture`), `text`, `label` and `level`. A
    /// picture's text is its URL.
    Q_PROPERTY(QVariantList blocks MEMBER m_blocks NOTIFY pageChanged FINAL)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY revealed FINAL)

public:
    explicit ManualBrowser(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// Shows a `page.md#anchor`. Throws Error if the manual is not installed.
    void show(const std::string& link);
    /// Follows a link of the present page.
    Q_INVOKABLE void follow(const QString& link);
    Q_INVOKABLE void open(const QString& link) { show(link.toStdString()); }
    Q_INVOKABLE void goBack();
    /// Each match has its `link`, `heading` and `pageTitle`.
    Q_INVOKABLE QVariantList search(const QString& words) const;
    /// Gives a text that was read from Markdown the editor's colours, and its tables some room.
    Q_INVOKABLE static void restyle(QQuickTextDocument* text, const QColor& links, const QColor& code,
                                    const QColor& lines, int gap);

    [[nodiscard]] QString page() const { return QString::fromStdString(m_page); }
    [[nodiscard]] bool canGoBack() const { return m_visited.size() > 1; }

Q_SIGNALS:
    void pageChanged();
    /// The window should open, and scroll to a block.
    void revealed(int block);

private:
    std::filesystem::path m_folder;
    /// It is read when it is first shown.
    std::optional<Manual> m_manual;
    std::string m_page;
    std::vector<std::string> m_visited;
    QVariantList m_blocks;
};

} // namespace lapidary
