// Words that any subject uses. A page may turn on one, but nobody would say that they read about it.

import { applyLanguageStemmer } from "../terms.ts";
import { parseTermSet } from "./word-lists.ts";

/** Roles, acts, qualities, measures and kinds of document. */
const ENGLISH = `
  ability access accuracy achievement action activity addition administration admission adoption
  adult advance advantage advice agency agenda agent agreement alternative amount analysis
  announcement app appearance applicant application appointment approval argument arrival aspect
  assessment asset assistance assistant association attachment attempt attendee attention attribute
  audience authority availability average awareness background balance barrier base behavior
  behaviour board body booking box brand browse builder bundle business button buyer campaign
  candidate capability capacity care cause center centre challenge chance character charge chart
  check city claim class client code color colour combination comfort command commitment committee
  communication community company compatibility component concept concern condition confidence
  configuration connection consideration consultant consultation consumer content context
  contribution control conversation cost country course cover coverage creation creator criterion
  critic customer data date deal decision default definition delivery demand department description
  design destination developer development device direction director disclosure discount discovery
  discussion display document documentation edition effect efficiency effort element employee
  employer engagement enterprise entry environment equipment error estimate evaluation event
  evidence expectation experience expert expertise explanation facility fact failure family fee
  feedback field figure file finding fit focus folder format formation foundation framework friend
  function functionality fundamentals future gain gear generation goal group growth guest guidance
  guideline hack host implementation importance improvement increase individual industry initiative
  innovation input installation instance instruction integration interest interface job journey
  knowledge label launch layer leader learner lesson life limit line listing location look loss
  maintenance maker man management manager market material matter measure meeting metric mission
  mistake mode model moment myth object objective officer official operation opinion opportunity
  optimisation optimization organisation organization outcome output owner pack package parameter
  participant partner partnership path pattern percent performance period person perspective phase
  pick piece plan planning platform player policy popularity portal position potential power
  preparation presentation pricing principle priority procedure production professional profile
  program programme progress project property proposal protection provider publication purchase
  purpose quality ranking rate reader recommendation record reference region registration
  relationship release replacement report request requirement research researcher resident response
  responsibility return reward risk role rule sample scale schedule score sector selection self
  seller series set setting setup shipping sign situation skill solution source specialist
  specification staff stage standard state statement statistic status store story strategy
  structure student study style subject submission subscription success suggestion supplier support
  survey system target task team technique technology template term test testing theme thought tier
  timeline total transformation transition trick understanding unit upgrade US usage variety vendor
  vision visit visitor volume word worker workflow workforce
`;

const GERMAN = `
  Abend Aktion Aktuelles Angebot Anlage Anleitung Ansatz Anteil Antwort Anwendung Arbeit Archiv Art Ausbau
  Ausgabe Auswahl Autor Autorin Band Bedeutung Bedingung Begriff Beispiel Bereich Bericht Besuch
  Besucher Betrieb Blick Chance Daten Ding Eindruck Einführung Entscheidung Entwicklung Erfahrung
  Erfolg Ergebnis Erklärung Fazit Fehler Firma Folge Form Frau Freund Funktion Gast Gebiet Gedanke
  Gefühl Gemeinde Gerät Geschichte Gespräch Größe Gruppe Hilfe Hinweis Inhalt Initiative Interesse
  Interview Jährige Kategorie Konzept Kosten Kunde Lage Land Leistung Leser Liste Lösung Mann
  Maßnahme Meinung Menge Mensch Milliarde Million Mitarbeiter Mitglied Mitteilung Modell Moment
  Nachricht Name Nutzer Nutzung Ort Partner Person Plan Preis Pressemitteilung Produkt Programm
  Projekt Prozess Punkt Qualität Rahmen Raum Regel Region Reihe Richtung Rolle Sache Sinn Situation
  Stadt Stand Start Stelle Stück Studie Suche Teilnehmer Termin Übersicht Umsetzung Unternehmen
  Unterschied Unterstützung Veranstaltung Verein Verfahren Vergleich Verwendung Vorstellung
  Vorteil Wert Wort Zahl Zusammenarbeit Zutat Zweck
`;

/** Neither language marks its verbs and adjectives in a headline, so the commonest are here too. */
const CHINESE = `
  使用 利用 采用 应用 实现 提供 支持 开发 发展 发现 发布 发生 出现 产生 存在 开始 结束 完成 继续 选择
  决定 解决 处理 管理 分析 介绍 说明 了解 理解 知道 觉得 感觉 希望 喜欢 学习 思考 讨论 分享 推荐 参加
  参与 帮助 影响 改变 改进 提高 提升 增加 减少 建立 创建 生成 获得 得到 保持 包括 打开 关闭 下载 安装
  设置 配置 修改 添加 删除 更新 升级 运行 执行 操作 显示 调用 定义 记录 总结 回顾 准备 尝试 放弃 成功
  失败 重要 简单 主要 基本 相关 不同 具体 一般 正确 有效 内容 方法 方式 方案 过程 结果 原因 目的 目标
  意义 价值 作用 效果 功能 能力 特点 特性 部分 地方 事情 工作 生活 世界 故事 经验 经历 观点 想法 感受
  建议 计划 活动 项目 任务 机会 条件 标准 水平 状态 关系 结构 系统 信息 数据 文件 版本 类型 对象 工具
  技术 产品 服务 业务 公司 团队 用户 客户 个人 朋友 同学 大家 别人 行业 领域 未来 例子 技巧 细节 错误
  事项 注意 月份 设备 再见 投稿 笔记 简介 教程 指南
`;

/** Those of the above that traditional characters write differently. */
const TRADITIONAL_CHINESE = `
  採用 應用 實現 開發 發展 發現 發佈 發生 出現 產生 開始 結束 繼續 選擇 決定 解決 處理 介紹 說明 覺得
  感覺 喜歡 學習 討論 推薦 參加 參與 幫助 影響 改變 改進 減少 創建 獲得 打開 關閉 下載 安裝 設置 刪除
  升級 運行 執行 顯示 調用 定義 記錄 總結 回顧 準備 嘗試 放棄 失敗 簡單 相關 具體 正確 內容 過程 結果
  目標 意義 價值 特點 經驗 經歷 觀點 建議 計劃 活動 項目 任務 機會 條件 標準 狀態 關係 結構 系統 數據
  類型 對象 技術 產品 服務 業務 團隊 用戶 客戶 個人 同學 別人 行業 領域 未來 細節 錯誤 事項 筆記 簡介
`;

const JAPANESE = `
  使用 利用 活用 実行 実施 実装 実現 開催 発表 公開 紹介 説明 解説 報告 作成 導入 追加 変更 修正 更新
  設定 確認 対応 対処 対策 処理 管理 運営 設立 参加 提供 開発 活動 検討 予定 表示 入力 出力 定義 指定
  発生 存在 解決 理解 方法 目的 理由 原因 結果 内容 情報 機能 問題 課題 状況 状態 現在 最近 今後 公式
  概要 詳細 部分 全体 関係 意味 効果 特徴 種類 対象 基本 一般 業務 仕事 会社 環境 世界 時間 注意 手順
  アプリ イベント インストール エラー ケース コード サービス システム スタッフ チーム ツール データ
  バージョン ファイル プロジェクト ポイント メンバー ユーザー リリース レポート
`;

const GENERIC_TERM_SET = new Set([
  ...parseTermSet(ENGLISH + CHINESE + TRADITIONAL_CHINESE + JAPANESE),
  ...[...parseTermSet(ENGLISH + GERMAN)].map((term) => applyLanguageStemmer(term, "germanic")),
]);

/** Takes a term as a page stores it, so that "Kunden" counts as "Kunde". */
export function isGenericTerm(stored: string): boolean {
  return GENERIC_TERM_SET.has(stored);
}

/** They praise or point, so "the right tariff" is about tariffs. Only a name begins with one. */
export const EVALUATIVE_ADJECTIVES: ReadonlySet<string> = parseTermSet(`
  actual additional affordable amazing available awesome bad beautiful biggest certain cheap
  cheaper cheapest common correct current effective entire excellent exciting existing favorite
  favourite final following full good great greatest helpful huge ideal important interesting
  key largest last latest main major multiple new newest next nice overall particular perfect
  popular possible potential powerful previous proper recent right similar specific successful
  top total typical unique upcoming useful whole wrong
`);
