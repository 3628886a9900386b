<game><info name="G"/><map><territory name="a"/><territory name="b" water="true"/><connection t1="a" t2="b"/></map>
<attachmentList><attachment attachTo="a"><option name="capital" value="x"/></attachment></attachmentList></game>
