#pragma once

#include <QQuickTextDocument>
#include <QSyntaxHighlighter>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// Colours Lua, JSON and the like in a text pane.
class Highlighter : public QSyntaxHighlighter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument* target READ target WRITE setTarget FINAL)
    /// For comments, keys, texts, numbers and keywords.
    Q_PROPERTY(QVariantList colours MEMBER m_colours FINAL)

public:
    explicit Highlighter(QObject* parent = nullptr) : QSyntaxHighlighter(parent) {}

    QQuickTextDocument* target() const { return m_target; }
    void setTarget(QQuickTextDocument* target);

protected:
    void highlightBlock(const QString& text) override;

private:
    QQuickTextDocument* m_target = nullptr;
    QVariantList m_colours;
};

} // namespace lapidary
