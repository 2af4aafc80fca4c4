#pragma once

#include <QQuickTextDocument>
#include <QSyntaxHighlighter>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// Colours Lua, JSON and QML in a text pane.
class Highlighter : public QSyntaxHighlighter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument* target READ target WRITE setTarget FINAL)
    /// For comments, keys, texts, numbers, keywords and types.
    Q_PROPERTY(QVariantList colours MEMBER m_colours FINAL)
    /// Otherwise it takes the text for Lua or JSON.
    Q_PROPERTY(bool isQml READ isQml WRITE setQml FINAL)

public:
    explicit Highlighter(QObject* parent = nullptr) : QSyntaxHighlighter(parent) {}

    QQuickTextDocument* target() const { return m_target; }
    void setTarget(QQuickTextDocument* target);
    bool isQml() const { return m_isQml; }
    void setQml(bool isQml);

protected:
    void highlightBlock(const QString& text) override;

private:
    QQuickTextDocument* m_target = nullptr;
    QVariantList m_colours;
    bool m_isQml = false;
};

} // namespace lapidary
