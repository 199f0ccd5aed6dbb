// System.Xml's events, fed to the library's reader, so that a game need not ship libxml2.
namespace Ronda
{
    using System.Collections.Generic;
    using System.IO;
    using System.Text;
    using System.Xml;

    static unsafe class LevelReader
    {
        public static RondaLevel* Read(byte[] bytes, string name, RondaError* error)
        {
            RondaLevelOptions options = RondaLevelOptions.Sized;
            options.Allocator = Library.Allocator;
            RondaReader* reader = Native.ronda_reader_new(&options);
            try
            {
                using (XmlReader xml = Parser(bytes))
                    while (xml.Read() && Feed(reader, xml)) { }
            }
            catch (XmlException fault)
            {
                Native.ronda_level_free(Native.ronda_reader_finish(reader, null, null));
                string place = fault.LineNumber > 0 ? $"{name}:{fault.LineNumber}" : name;
                throw new RondaException(RondaErrorCode.MalformedXml, fault.LineNumber, $"{place}: {fault.Message}");
            }
            catch (DecoderFallbackException)
            {
                Native.ronda_reader_refuse(reader, RondaErrorCode.NotUtf8, null, 0);
            }
            fixed (byte* text = Utf8.Write(name))
                return Native.ronda_reader_finish(reader, text, error);
        }

        // A text editor that saves as UTF-8 leaves the old declaration, which System.Xml believes over the mark.
        static XmlReader Parser(byte[] bytes)
        {
            var settings = new XmlReaderSettings { DtdProcessing = DtdProcessing.Prohibit };
            bool marked = bytes.Length >= 3 && bytes[0] == 0xEF && bytes[1] == 0xBB && bytes[2] == 0xBF;
            return marked
                ? XmlReader.Create(new StringReader(new UTF8Encoding(false, true).GetString(bytes, 3, bytes.Length - 3)), settings)
                : XmlReader.Create(new MemoryStream(bytes), settings);
        }

        static bool Feed(RondaReader* reader, XmlReader xml)
        {
            int line = ((IXmlLineInfo)xml).LineNumber;
            switch (xml.NodeType)
            {
                case XmlNodeType.Element:
                    return Open(reader, xml, line) && (!xml.IsEmptyElement || Native.ronda_reader_close(reader));
                case XmlNodeType.EndElement:
                    return Native.ronda_reader_close(reader);
                case XmlNodeType.Text:
                case XmlNodeType.CDATA:
                    fixed (byte* text = Utf8.Write(xml.Value))
                        return Native.ronda_reader_text(reader, text, line);
                default:
                    return true;
            }
        }

        static bool Open(RondaReader* reader, XmlReader xml, int line)
        {
            var texts = new List<byte>(Utf8.Write(xml.Name)!);
            var starts = new List<int>();
            while (xml.MoveToNextAttribute())
            {
                foreach (string text in new[] { xml.Name, xml.Value })
                {
                    starts.Add(texts.Count);
                    texts.AddRange(Utf8.Write(text)!);
                }
            }
            xml.MoveToElement();
            fixed (byte* name = texts.ToArray())
            fixed (byte** attributes = new byte*[starts.Count])
            {
                for (int i = 0; i < starts.Count; i++)
                    attributes[i] = name + starts[i];
                return Native.ronda_reader_open(reader, name, attributes, starts.Count / 2, line);
            }
        }
    }
}
