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
    /// The colours of comments, keys, texts, numbers, keywords and types.
    Q_PROPERTY(QVariantList colours MEMBER m_colours FINAL)
    /// Whether the text is QML or JavaScript, and not Lua or JSON.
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
    void highlightQml(const QString& text);
    void highlightLuaOrJson(const QString& text);

    QQuickTextDocument* m_target = nullptr;
    QVariantList m_colours;
    bool m_isQml = false;
};

} // namespace lapidary
